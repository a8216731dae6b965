/* The yardstick F: reads every .yaml file below a directory through libyaml, and keeps a small
 * node for each event. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { BLOCK = 1 << 20, OPEN_DIRECTORIES = 16 };

typedef struct {
    const char *text;
    unsigned line, column, length, type;
} Node;

static char *block;
static size_t used = BLOCK, nodes;

static void *take(size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (used + size > BLOCK) {
        block = malloc(size > BLOCK ? size : BLOCK);
        used = 0;
        if (!block)
            exit(2);
    }
    used += size;
    return block + used - size;
}

static void keep(const yaml_event_t *event)
{
    Node *node = take(sizeof(Node));
    *node = (Node){.line = (unsigned)event->start_mark.line,
                   .column = (unsigned)event->start_mark.column,
                   .type = event->type};
    if (event->type == YAML_SCALAR_EVENT) {
        node->length = (unsigned)event->data.scalar.length;
        node->text = memcpy(take(node->length + 1), event->data.scalar.value, node->length + 1);
    }
    nodes++;
}

static int read_file(const char *path, const struct stat *status, int type)
{
    const char *ending = strrchr(path, '.');
    FILE *file = type == FTW_F && ending && strcmp(ending, ".yaml") == 0 ? fopen(path, "r") : NULL;
    yaml_parser_t parser;
    yaml_event_t event;
    (void)status;
    if (!file)
        return 0;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    while (yaml_parser_parse(&parser, &event) && event.type != YAML_NO_EVENT) {
        if (event.type == YAML_SCALAR_EVENT || event.type == YAML_MAPPING_START_EVENT ||
            event.type == YAML_SEQUENCE_START_EVENT)
            keep(&event);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return fclose(file);
}

int main(int argc, char **argv)
{
    if (argc != 2 || ftw(argv[1], read_file, OPEN_DIRECTORIES) != 0)
        return 2;
    printf("%zu nodes\n", nodes);
    return 0;
}
