/* The input is the new state, the old one and the live objects, between NULs. It is checked, and
 * one of the reports written. */
#include "base/fuzz.h"
#include "preadmit/preadmit.h"

#include <stdio.h>
#include <unistd.h>

static bool discard(void *context, const char *bytes, size_t length)
{
    (void)context, (void)bytes, (void)length;
    return true;
}

static void delete_file(void *path)
{
    remove(path);
}

static void add_input(Arena *arena, preadmit_options *options, const char *folder,
                      const char *option, const char *text)
{
    char *path = text_format(arena, "%s/%s.yaml", folder, option);
    FILE *file = fopen(path, "w");
    fuzz_require(file && fputs(text, file) >= 0 && fclose(file) == 0);
    arena_defer(arena, delete_file, path);
    fuzz_require(preadmit_options_set(options, option, path, NULL));
}

static void fuzz(Arena *arena, Bytes input)
{
    static const char *const formats[] = {"text", "json", "sarif", "markdown", "github", "objects"};
    const char *format = formats[input.length / 2 % COUNT_OF(formats)];
    char *folder = mkdtemp(text_copy(arena, "/tmp/preadmit-fuzz-XXXXXX"));
    fuzz_require(folder != NULL);
    arena_defer(arena, delete_file, folder);

    preadmit_options *options = preadmit_options_new();
    preadmit_options_set(options, "complete", input.length % 2 ? "true" : "false", NULL);
    preadmit_options_set(options, "server-side", input.length % 5 ? "false" : "true", NULL);
    preadmit_options_set(options, "kube-version", input.length % 7 ? "1.34" : "1.24", NULL);
    add_input(arena, options, folder, "path", fuzz_part(&input));
    add_input(arena, options, folder, "old", fuzz_part(&input));
    add_input(arena, options, folder, "live", fuzz_part(&input));

    preadmit_prediction *prediction = preadmit_check(options, NULL);
    const preadmit_sink sink = {.write = discard, .style = PREADMIT_VERBOSE};
    fuzz_require(!prediction || preadmit_write(prediction, format, &sink, NULL));
    preadmit_prediction_free(prediction);
    preadmit_options_free(options);
}
