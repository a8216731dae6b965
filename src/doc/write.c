#include "doc/write.h"

#include "base/utf8.h"
#include "doc/scalar.h"

#include <ctype.h>
#include <yaml.h>

typedef struct {
    yaml_emitter_t emitter;
    yaml_event_t event;
    Arena *scratch;
    unsigned flags;
} Writer;

static int append(void *buffer, unsigned char *bytes, size_t length)
{
    buffer_add_bytes(buffer, (const char *)bytes, length);
    return 1;
}

/* The text is valid and writing cannot fail, so an error means that memory ran out. */
static void emit(Writer *writer, int initialized)
{
    if (!initialized || !yaml_emitter_emit(&writer->emitter, &writer->event))
        out_of_memory();
}

static void write_scalar(Writer *writer, Bytes text, yaml_scalar_style_t style)
{
    emit(writer, yaml_scalar_event_initialize(&writer->event, NULL, NULL, (yaml_char_t *)text.data,
                                              (int)text.length, 1, 1, style));
}

/* Other YAML 1.1 readers take "12:30" for a number and "2024-03-01" for a date. */
static bool reads_as_another_type(Writer *writer, Bytes text)
{
    Value meaning = {0};
    if (!scalar_resolve(writer->scratch, text.data, text.length, &meaning))
        return true;
    return meaning.type != NODE_STRING || TEXT_IS_ONE_OF(text.data, "<<", "=") ||
           (isdigit((unsigned char)*text.data) && strpbrk(text.data, ":-") &&
            !text.data[strspn(text.data, "0123456789:-+._ TZ")]);
}

static void write_string(Writer *writer, Bytes text)
{
    if (!utf8_is_valid(text))
        text = utf8_sanitize(writer->scratch, text);
    write_scalar(writer, text,
                 reads_as_another_type(writer, text) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                 : strchr(text.data, '\n')           ? YAML_LITERAL_SCALAR_STYLE
                                                     : YAML_ANY_SCALAR_STYLE);
}

static void write_node(Writer *writer, Node node)
{
    yaml_event_t *event = &writer->event;
    if (node_has_flag(node, VALUE_SECRET) && !(writer->flags & WRITE_SECRETS)) {
        write_string(writer, (Bytes){HIDDEN_SECRET, strlen(HIDDEN_SECRET)});
    } else if (node_is_map(node)) {
        emit(writer,
             yaml_mapping_start_event_initialize(event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE));
        EACH_MEMBER (key, value, node) {
            write_string(writer, (Bytes){key, strlen(key)});
            write_node(writer, value);
        }
        emit(writer, yaml_mapping_end_event_initialize(event));
    } else if (node_is_list(node)) {
        emit(writer,
             yaml_sequence_start_event_initialize(event, NULL, NULL, 1, YAML_BLOCK_SEQUENCE_STYLE));
        EACH_ITEM (item, node)
            write_node(writer, item);
        emit(writer, yaml_sequence_end_event_initialize(event));
    } else if (node_is_string(node)) {
        write_string(writer, node_bytes(node));
    } else {
        write_scalar(writer, node_is_set(node) ? node_bytes(node) : (Bytes){"null", 4},
                     YAML_PLAIN_SCALAR_STYLE);
    }
}

void yaml_write(Buffer *out, Node node, unsigned flags)
{
    Writer writer = {.scratch = arena_new(), .flags = flags};
    if (!yaml_emitter_initialize(&writer.emitter))
        out_of_memory();
    yaml_emitter_set_output(&writer.emitter, append, out);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    yaml_emitter_set_width(&writer.emitter, -1);
    emit(&writer, yaml_stream_start_event_initialize(&writer.event, YAML_UTF8_ENCODING));
    emit(&writer, yaml_document_start_event_initialize(&writer.event, NULL, NULL, NULL, 1));
    write_node(&writer, node);
    emit(&writer, yaml_document_end_event_initialize(&writer.event, 1));
    yaml_emitter_delete(&writer.emitter);
    arena_free(writer.scratch);
}
