#include "kube/format.h"

#include "base/regex.h"
#include "base/timestamp.h"
#include "base/url.h"
#include "kube/address.h"
#include "kube/name.h"

/* A text must match `pattern`, pass `check` and get no `name_error`, where those are set. */
struct StringFormat {
    const char *name;
    unsigned uses;
    bool is_prefix; /* of a generated name, so that it may end with a dash */
    const char *pattern;
    bool (*check)(const char *text);
    Format *name_error;
    const char *example;
    const char *problem; /* CEL's message where `pattern` or `check` fails */
};

/* The format's pattern has matched, so the text starts with a whole date. */
static bool starts_with_real_date(const char *text)
{
    char midnight[] = "0000-00-00T00:00:00Z";
    memcpy(midnight, text, strcspn(midnight, "T"));
    return timestamp_parse(midnight, &(Timestamp){0});
}

static bool is_address(const char *text)
{
    return address_parse(text, &(Address){0});
}

static bool is_address_block(const char *text)
{
    return address_parse_block(text, &(Address){0});
}

static bool is_url(const char *text)
{
    Arena *scratch = arena_new();
    bool parses = url_parse(scratch, text, &(Url){0});
    arena_free(scratch);
    return parses;
}

#define DATE_TIME \
    "(?i)^\\d{4}-\\d\\d-\\d\\dT([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(.\\d+)?(Z|[+-]\\d\\d:\\d\\d)$"
#define UUID "(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$"
#define UUID_EXAMPLE "123e4567-e89b-42d3-a456-426614174000"

/* Where a pattern only comes close to the server's parser, it errs towards admitting. */
static const StringFormat formats[] = {
    {"bsonobjectid", FORMAT_IN_CRD, .pattern = "^[0-9a-fA-F]{24}$",
     .example = "507f1f77bcf86cd799439011"},
    {"byte", FORMAT_IN_CRD | FORMAT_IN_CEL,
     .pattern = "^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}="
                "|[A-Za-z0-9+/]{4})$",
     .example = "aGVsbG8=", .problem = "invalid base64"},
    {"cidr", FORMAT_IN_CRD, .pattern = "/", .check = is_address_block, .example = "10.0.0.0/8"},
    {"date", FORMAT_IN_CRD | FORMAT_IN_CEL, .pattern = "^\\d{4}-\\d\\d-\\d\\d$",
     .check = starts_with_real_date, .example = "2024-03-01", .problem = "invalid date"},
    {"date-time", FORMAT_IN_CRD, .pattern = DATE_TIME, .check = starts_with_real_date,
     .example = "2024-03-01T12:00:00Z"},
    {"datetime", FORMAT_IN_CRD | FORMAT_IN_CEL, .pattern = DATE_TIME,
     .check = starts_with_real_date, .example = "2024-03-01T12:00:00Z",
     .problem = "invalid datetime"},
    {"duration", FORMAT_IN_CRD,
     .pattern = "(?i)^[+-]?0$|\\d\\.?\\s*((ns|us|µs|μs|ms|s|m|h|hr|d|w|wk)([^a-z]"
                "|$)|nano|micro|milli|sec|min|hour|day|week)",
     .example = "1h30m"},
    {"email", FORMAT_IN_CRD, .pattern = "\\S@\\S", .example = "name@example.com"},
    {"hexcolor", FORMAT_IN_CRD, .pattern = "^#?([0-9a-fA-F]{3}){1,2}$", .example = "#00ff00"},
    {"hostname", FORMAT_IN_CRD, .pattern = "^[^\\s./:_-]([^\\s/:_]*[^\\s./:_])?$",
     .example = "www.example.com"},
    {"ipv4", FORMAT_IN_CRD, .pattern = "\\.", .check = is_address, .example = "192.0.2.1"},
    {"ipv6", FORMAT_IN_CRD, .pattern = ":", .check = is_address, .example = "2001:db8::1"},
    {"mac", FORMAT_IN_CRD,
     .pattern = "(?i)^([0-9a-f]{2}([:-][0-9a-f]{2}){5,19}|[0-9a-f]{4}(\\.[0-9a-f]{4}){2,9})$",
     .example = "00:00:5e:00:53:01"},
    {"ssn", FORMAT_IN_CRD, .pattern = "^\\d{3}[- ]\\d{2}[- ]\\d{4}$", .example = "000-00-0000"},
    {"uri", FORMAT_IN_CRD | FORMAT_IN_CEL, .check = is_url, .example = "https://example.com/path",
     .problem = "invalid URI"},
    {"uuid", FORMAT_IN_CRD | FORMAT_IN_CEL, .pattern = UUID, .example = UUID_EXAMPLE,
     .problem = "does not match the UUID format"},
    {"uuid3", FORMAT_IN_CRD, .pattern = UUID, .example = UUID_EXAMPLE},
    {"uuid4", FORMAT_IN_CRD, .pattern = UUID, .example = UUID_EXAMPLE},
    {"uuid5", FORMAT_IN_CRD, .pattern = UUID, .example = UUID_EXAMPLE},
    {"dns1123Label", FORMAT_IN_CEL, .name_error = dns_label_error},
    {"dns1123LabelPrefix", FORMAT_IN_CEL, .name_error = dns_label_error, .is_prefix = true},
    {"dns1123Subdomain", FORMAT_IN_CEL, .name_error = dns_subdomain_error},
    {"dns1123SubdomainPrefix", FORMAT_IN_CEL, .name_error = dns_subdomain_error, .is_prefix = true},
    {"dns1035Label", FORMAT_IN_CEL, .name_error = dns_1035_label_error},
    {"dns1035LabelPrefix", FORMAT_IN_CEL, .name_error = dns_1035_label_error, .is_prefix = true},
    {"qualifiedName", FORMAT_IN_CEL, .name_error = label_key_error},
    {"labelValue", FORMAT_IN_CEL, .name_error = label_value_error},
};

const StringFormat *string_format_find(const char *name, FormatUse use)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].uses & use && text_equal(formats[i].name, name))
            return &formats[i];
    return NULL;
}

static const char *name_error(const StringFormat *format, Bytes text)
{
    if (!format->is_prefix || text.length < 2 || text.data[text.length - 1] != '-')
        return format->name_error(text.data);
    Arena *scratch = arena_new();
    char *name = text_slice(scratch, text.data, text.length);
    name[text.length - 1] = 'a';
    const char *error = format->name_error(name);
    arena_free(scratch);
    return error;
}

const char *string_format_error(const StringFormat *format, Bytes text, Arena *patterns_arena,
                                Map *patterns)
{
    if (format->name_error)
        return name_error(format, text);
    Regex *regex =
        format->pattern ? regex_compile_cached(patterns_arena, patterns, format->pattern) : NULL;
    if ((!regex || regex_test(regex, text) != REGEX_MISS) &&
        (!format->check || format->check(text.data)))
        return NULL;
    return format->problem ? format->problem : "does not match the format";
}

const char *string_format_example(const StringFormat *format)
{
    return format->example;
}
