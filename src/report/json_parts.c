#include "report/json_parts.h"

json_t *json_of_text(const char *text)
{
    return text ? json_from_bytes((Bytes){text, strlen(text)}) : NULL;
}

json_t *json_of_strings(Strings strings)
{
    json_t *list = json_array();
    EACH (text, strings)
        json_array_append_new(list, json_of_text(text));
    return list;
}

json_t *json_of_identity(Identity id)
{
    if (!id.kind)
        return NULL;
    return json_pack("{so so so* so}", "apiVersion", json_of_text(id.api_version), "kind",
                     json_of_text(id.kind), "namespace", json_of_text(*id.ns ? id.ns : NULL),
                     "name", json_of_text(id.name));
}

json_t *json_of_mutations(Mutations mutations)
{
    json_t *list = json_array();
    EACH (mutation, mutations)
        json_array_append_new(list, json_pack("{so so}", "by", json_of_text(mutation.by), "patch",
                                              json_from_node(mutation.patch, 0)));
    return list;
}

json_t *json_of_commit(const Commit *commit)
{
    return json_pack("{ss so ss so}", "id", commit->id, "author", json_of_text(commit->author),
                     "date", commit->date, "subject", json_of_text(commit->subject));
}

json_t *json_of_skipped(Skipped skipped)
{
    return json_pack("{so so}", "file", json_of_text(skipped.file), "reason",
                     json_of_text(skipped.reason));
}

/* CI runners act on "##[" anywhere in a log. Only a string can hold a "#", and may escape it. */
static int append(const char *bytes, size_t length, void *buffer)
{
    const char *end = bytes + length, *mark;
    while ((mark = memchr(bytes, '#', (size_t)(end - bytes)))) {
        buffer_add_bytes(buffer, bytes, (size_t)(mark - bytes));
        buffer_add(buffer, mark + 1 < end && mark[1] == '#' ? "\\u0023" : "#");
        bytes = mark + 1;
    }
    buffer_add_bytes(buffer, bytes, (size_t)(end - bytes));
    return 0;
}

void output_json(ReportOutput *out, json_t *json)
{
    /* In ASCII, as jansson would otherwise pass on the control characters above U+007F. */
    size_t flags = JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15);
    if (json_dump_callback(json, append, &out->pending, flags) != 0)
        out_of_memory();
    json_decref(json);
}

JsonArray array_open(ReportOutput *out, const char *margin)
{
    output_add(out, "[");
    return (JsonArray){.out = out, .margin = margin};
}

void array_add(JsonArray *array, json_t *item)
{
    if (array->count++)
        output_add(array->out, array->margin ? "," : ", ");
    if (array->margin) {
        output_add(array->out, array->margin);
        output_add(array->out, "  ");
    }
    output_json(array->out, item);
}

void array_close(JsonArray *array)
{
    if (array->count && array->margin)
        output_add(array->out, array->margin);
    output_add(array->out, "]");
}
