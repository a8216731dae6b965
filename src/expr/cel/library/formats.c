/* format.dns1123Label().validate(name) and its like. */
#include "base/base64.h"
#include "base/timestamp.h"
#include "expr/cel/library/library.h"
#include "kube/name.h"

#include <ctype.h>

#define FORMAT "kubernetes.NamedFormat"

static const char *uuid_error(const char *text)
{
    static const size_t groups[] = {8, 4, 4, 4, 12};
    bool fits = true;
    for (size_t group = 0; fits && group < COUNT_OF(groups); group++) {
        text += group && *text == '-';
        for (size_t i = 0; fits && i < groups[group]; i++)
            fits = isxdigit((unsigned char)*text++);
    }
    return fits && !*text ? NULL : "does not match the UUID format";
}

static const char *uri_error(CelRun *run, const char *text)
{
    return cel_is_url(run, cel_text(text)) ? NULL : "invalid URI";
}

static const char *base64_error(CelRun *run, const char *text)
{
    return base64_decode(run->arena, text).data ? NULL : "invalid base64";
}

static const char *date_error(CelRun *run, const char *text)
{
    Timestamp time;
    return timestamp_parse(text_concat(run->arena, text, "T00:00:00Z", ""), &time) ? NULL
                                                                                   : "invalid date";
}

static const char *datetime_error(const char *text)
{
    Timestamp time;
    return timestamp_parse(text, &time) ? NULL : "invalid datetime";
}

typedef struct {
    CelOpaque opaque;
    Format *fault;
    const char *(*fault_in_run)(CelRun *run, const char *text);
    bool is_prefix; /* of a generated name, so that it may end with a dash */
} NamedFormat;

/* clang-format off */
#define NAMED(name) {FORMAT, {name, sizeof(name) - 1}}
/* clang-format on */

static const NamedFormat formats[] = {
    {NAMED("dns1123Label"), .fault = dns_label_error},
    {NAMED("dns1123Subdomain"), .fault = dns_subdomain_error},
    {NAMED("dns1035Label"), .fault = dns_1035_label_error},
    {NAMED("dns1123LabelPrefix"), .fault = dns_label_error, .is_prefix = true},
    {NAMED("dns1123SubdomainPrefix"), .fault = dns_subdomain_error, .is_prefix = true},
    {NAMED("dns1035LabelPrefix"), .fault = dns_1035_label_error, .is_prefix = true},
    {NAMED("qualifiedName"), .fault = label_key_error},
    {NAMED("labelValue"), .fault = label_value_error},
    {NAMED("uuid"), .fault = uuid_error},
    {NAMED("datetime"), .fault = datetime_error},
    {NAMED("uri"), .fault_in_run = uri_error},
    {NAMED("byte"), .fault_in_run = base64_error},
    {NAMED("date"), .fault_in_run = date_error},
};

static CelValue numbered(const CelCall *call)
{
    return cel_opaque(&formats[call->variant].opaque);
}

static CelValue named(const CelCall *call)
{
    const char *name = cel_terminated(call->run, call->args[0]);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_equal(formats[i].opaque.identity.data, name))
            return cel_some(call->run, cel_opaque(&formats[i].opaque));
    return cel_none();
}

static CelValue validate(const CelCall *call)
{
    const NamedFormat *format = (const NamedFormat *)call->args[0].opaque;
    size_t length = call->args[1].length;
    char *text = cel_terminated(call->run, call->args[1]);
    if (format->is_prefix && length > 1 && text[length - 1] == '-')
        text[length - 1] = 'a';
    const char *fault = format->fault ? format->fault(text) : format->fault_in_run(call->run, text);
    if (!fault)
        return cel_none();
    CelValues faults = {0};
    PUSH(call->run->arena, &faults, cel_text(fault));
    return cel_some(call->run, cel_list(faults));
}

const CelFunction cel_format_functions[] = {
    {"format.named", "string : optional<" FORMAT ">", named, 0},
    {".validate", FORMAT " string : optional<list<string>>", validate, 0},
    {"format.dns1123Label", ": " FORMAT, numbered, 0},
    {"format.dns1123Subdomain", ": " FORMAT, numbered, 1},
    {"format.dns1035Label", ": " FORMAT, numbered, 2},
    {"format.dns1123LabelPrefix", ": " FORMAT, numbered, 3},
    {"format.dns1123SubdomainPrefix", ": " FORMAT, numbered, 4},
    {"format.dns1035LabelPrefix", ": " FORMAT, numbered, 5},
    {"format.qualifiedName", ": " FORMAT, numbered, 6},
    {"format.labelValue", ": " FORMAT, numbered, 7},
    {"format.uuid", ": " FORMAT, numbered, 8},
    {"format.datetime", ": " FORMAT, numbered, 9},
    {"format.uri", ": " FORMAT, numbered, 10},
    {"format.byte", ": " FORMAT, numbered, 11},
    {"format.date", ": " FORMAT, numbered, 12},
    {0},
};
