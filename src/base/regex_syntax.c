#include "base/regex_syntax.h"

#include "base/buffer.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdlib.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"

enum { MOST_REPEATS = 1000, MOST_DEPTH = 1000, LAST_CODE_POINT = 0x10FFFF };

/* In the order of their letters. */
static const char flag_letters[] = "imsU";
enum { FLAG_UNGREEDY = 1 << 3 };

typedef struct {
    Bytes text;
    const char *at;
    Buffer out;
    Strings groups;
    Error *error;
    int depth;
} Reader;

/* The last thing that a repeat could apply to. */
typedef struct {
    size_t start;     /* in the output */
    long copies;      /* the product of the counts that are nested in it; 0 where there is none */
    bool needs_group; /* PCRE2 would not repeat it as it stands */
    bool ends_in_repeat;
} Operand;

static bool refuse(Reader *reader, const char *where, const char *what)
{
    Bytes before = {reader->text.data, (size_t)(where - reader->text.data)};
    return fail(reader->error, "%s at character %zu of the regular expression", what,
                utf8_count(before) + 1);
}

static bool skip(Reader *reader, const char *text)
{
    bool is_there = text_starts_with(reader->at, text);
    reader->at += is_there ? strlen(text) : 0;
    return is_there;
}

static uint32_t next_code_point(Reader *reader)
{
    size_t offset = (size_t)(reader->at - reader->text.data);
    uint32_t code_point = utf8_next(reader->text, &offset);
    reader->at = reader->text.data + offset;
    return code_point;
}

static void add_literal(Reader *reader, uint32_t code_point)
{
    if (code_point < 0x80 && isalnum((int)code_point))
        buffer_add_char(&reader->out, (char)code_point);
    else
        buffer_format(&reader->out, "\\x{%x}", code_point);
}

static uint32_t take_number(Reader *reader, size_t digits, int base)
{
    unsigned long number = strtoul(text_slice(reader->out.arena, reader->at, digits), NULL, base);
    reader->at += digits;
    return number > LAST_CODE_POINT ? LAST_CODE_POINT + 1 : (uint32_t)number;
}

static bool read_hex(Reader *reader, uint32_t *code_point)
{
    bool is_braced = skip(reader, "{");
    size_t digits = strspn(reader->at, HEX_DIGITS);
    if (digits < (is_braced ? 1 : 2))
        return false;
    *code_point = take_number(reader, is_braced ? digits : 2, 16);
    return *code_point <= LAST_CODE_POINT && (!is_braced || skip(reader, "}"));
}

/* One character, as itself or as an escape. */
static bool read_character(Reader *reader, uint32_t *code_point)
{
    static const char letters[] = "afnrtv", controls[] = "\a\f\n\r\t\v";
    const char *start = reader->at;
    if (!skip(reader, "\\")) {
        *code_point = next_code_point(reader);
        return true;
    }
    unsigned char first = (unsigned char)*reader->at;
    size_t octal = strspn(reader->at, "01234567");
    if (!first)
        return refuse(reader, start, "a backslash has nothing to escape");
    if (first == '0' || octal > 1) {
        *code_point = take_number(reader, octal < 3 ? octal : 3, 8);
        return true;
    }
    if (isdigit(first))
        return fail(reader->error, "RE2 has no back-references");
    if (skip(reader, "x"))
        return read_hex(reader, code_point) || refuse(reader, start, "\\x lacks a valid number");
    const char *letter = strchr(letters, first);
    *code_point = letter ? (uint32_t)controls[letter - letters] : first;
    next_code_point(reader);
    return letter || (first < 0x80 && !isalnum(first)) ||
           refuse(
               reader, start,
               text_format(reader->out.arena, "RE2 has no %.*s", (int)(reader->at - start), start));
}

/* Go also takes a category by its long name, in any letter case and with any separators. */
static const char *property_name(Arena *arena, const char *written)
{
    static const char *const long_names[][2] = {
        {"letter", "L"},
        {"casedletter", "L&"},
        {"lc", "L&"},
        {"lowercaseletter", "Ll"},
        {"modifierletter", "Lm"},
        {"otherletter", "Lo"},
        {"titlecaseletter", "Lt"},
        {"uppercaseletter", "Lu"},
        {"mark", "M"},
        {"combiningmark", "M"},
        {"spacingmark", "Mc"},
        {"enclosingmark", "Me"},
        {"nonspacingmark", "Mn"},
        {"number", "N"},
        {"decimalnumber", "Nd"},
        {"digit", "Nd"},
        {"letternumber", "Nl"},
        {"othernumber", "No"},
        {"punctuation", "P"},
        {"punct", "P"},
        {"connectorpunctuation", "Pc"},
        {"dashpunctuation", "Pd"},
        {"closepunctuation", "Pe"},
        {"finalpunctuation", "Pf"},
        {"initialpunctuation", "Pi"},
        {"otherpunctuation", "Po"},
        {"openpunctuation", "Ps"},
        {"symbol", "S"},
        {"currencysymbol", "Sc"},
        {"modifiersymbol", "Sk"},
        {"mathsymbol", "Sm"},
        {"othersymbol", "So"},
        {"separator", "Z"},
        {"lineseparator", "Zl"},
        {"paragraphseparator", "Zp"},
        {"spaceseparator", "Zs"},
        {"other", "C"},
        {"control", "Cc"},
        {"cntrl", "Cc"},
        {"format", "Cf"},
        {"unassigned", "Cn"},
        {"assigned", "^Cn"},
        {"privateuse", "Co"},
        {"surrogate", "Cs"},
    };
    Buffer plain = buffer_new(arena);
    for (const char *at = written; *at; at++)
        if (isalpha((unsigned char)*at))
            buffer_add_char(&plain, (char)tolower((unsigned char)*at));
        else if (!strchr("_- ", *at))
            return "";
    for (size_t i = 0; i < COUNT_OF(long_names); i++)
        if (text_equal(plain.text, long_names[i][0]))
            return long_names[i][1];
    return written;
}

/* Whether the name is known is left to PCRE2. */
static bool read_property(Reader *reader)
{
    const char *start = reader->at;
    bool is_negated = start[1] == 'P';
    reader->at += 2;
    bool is_braced = skip(reader, "{");
    is_negated ^= is_braced && skip(reader, "^");
    size_t length = is_braced ? strcspn(reader->at, "}") : *reader->at != '\0';
    const char *name =
        property_name(reader->out.arena, text_slice(reader->out.arena, reader->at, length));
    reader->at += length;
    if (!*name || (is_braced && !skip(reader, "}")))
        return refuse(reader, start, "a Unicode class has no valid name");
    buffer_format(&reader->out, "\\%c{%s}", is_negated ? 'P' : 'p', name);
    return true;
}

static bool starts_class_escape(const char *at)
{
    return *at == '\\' && at[1] && strchr("dDwWsSpP", at[1]);
}

/* Writes it as it stands between brackets. Go's \s lacks the vertical tab. */
static bool read_class_escape(Reader *reader)
{
    if (tolower((unsigned char)reader->at[1]) == 'p')
        return read_property(reader);
    if (reader->at[1] == 's')
        buffer_add(&reader->out, "\\t\\n\\f\\r\\x20");
    else if (reader->at[1] == 'S')
        buffer_add(&reader->out, "\\S\\x0b");
    else
        buffer_add_bytes(&reader->out, reader->at, 2);
    reader->at += 2;
    return true;
}

static bool read_named_class(Reader *reader, const char *end)
{
    const char *start = reader->at, *name = start + 2 + (start[2] == '^');
    if (!TEXT_IS_ONE_OF(text_slice(reader->out.arena, name, (size_t)(end - name)), "alnum", "alpha",
                        "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct",
                        "space", "upper", "word", "xdigit"))
        return refuse(reader, start, "a class has an unknown name");
    reader->at = end + 2;
    buffer_add_bytes(&reader->out, start, (size_t)(reader->at - start));
    return true;
}

static bool read_class_item(Reader *reader)
{
    const char *start = reader->at;
    const char *name_end = text_starts_with(start, "[:") ? strstr(start + 2, ":]") : NULL;
    uint32_t low = 0, high = 0;
    if (name_end)
        return read_named_class(reader, name_end);
    if (starts_class_escape(start))
        return read_class_escape(reader);
    if (!read_character(reader, &low))
        return false;
    add_literal(reader, low);
    if (reader->at[0] != '-' || !reader->at[1] || reader->at[1] == ']')
        return true;
    reader->at++;
    if (!read_character(reader, &high))
        return false;
    buffer_add_char(&reader->out, '-');
    add_literal(reader, high);
    return low <= high || refuse(reader, start, "a range runs backwards");
}

static bool read_class(Reader *reader)
{
    const char *start = reader->at++;
    buffer_add(&reader->out, skip(reader, "^") ? "[^" : "[");
    do {
        if (!*reader->at)
            return refuse(reader, start, "a [ is not closed");
        if (!read_class_item(reader))
            return false;
    } while (!skip(reader, "]"));
    buffer_add_char(&reader->out, ']');
    return true;
}

/* Digits with a leading zero are no count. Returns what follows, or NULL. */
static const char *read_count(const char *at, long *count)
{
    size_t digits = strspn(at, DIGITS);
    *count = digits ? strtol(at, NULL, 10) : 0;
    return digits && (*at != '0' || digits == 1) ? at + digits : NULL;
}

/* The end of the repeat that starts at `at`; NULL where none does, and a brace is a literal. */
static const char *repeat_end(const char *at, long *least, long *most)
{
    *least = *most = 1;
    if (*at != '{')
        return *at && strchr("*+?", *at) ? at + 1 : NULL;
    at = read_count(at + 1, least);
    *most = *least;
    if (at && *at == ',')
        at = at[1] == '}' ? at + 1 : read_count(at + 1, most);
    if (at && at[-1] == ',' && !*most)
        *most = 1;
    return at && *at == '}' ? at + 1 : NULL;
}

/* Makes a group of all from `start` on. */
static void enclose(Buffer *out, size_t start)
{
    static const char opening[] = {'(', '?', ':'};
    size_t length = out->length - start;
    buffer_repeat(out, ')', sizeof opening + 1);
    memmove(out->text + start + sizeof opening, out->text + start, length);
    memcpy(out->text + start, opening, sizeof opening);
}

static bool read_repeat(Reader *reader, Operand *operand, unsigned flags)
{
    const char *start = reader->at;
    long least, most;
    const char *end = repeat_end(start, &least, &most);
    if (!operand->copies || operand->ends_in_repeat)
        return refuse(reader, start,
                      operand->copies ? "a repeat follows a repeat" : "there is nothing to repeat");
    if (least > most)
        return refuse(reader, start, "a repeat's least count is above its most");
    if (most > MOST_REPEATS || most * operand->copies > MOST_REPEATS)
        return refuse(reader, start,
                      "RE2 allows 1000 repeats, nested ones multiplied, and there are more");
    if (operand->needs_group)
        enclose(&reader->out, operand->start);
    buffer_add_bytes(&reader->out, start, (size_t)(end - start));
    reader->at = end;
    if (skip(reader, "?") != !!(flags & FLAG_UNGREEDY))
        buffer_add_char(&reader->out, '?');
    *operand = (Operand){operand->start, most ? most * operand->copies : 1, true, true};
    return true;
}

/* What follows "(?" up to a colon or a closing parenthesis. */
static bool read_flags(Reader *reader, unsigned *flags)
{
    const char *start = reader->at - 2;
    bool clears = false;
    if (*reader->at == '=' || *reader->at == '!')
        return fail(reader->error, "RE2 has no look-arounds");
    for (; *reader->at; reader->at++) {
        const char *letter = strchr(flag_letters, *reader->at);
        unsigned flag = letter ? 1U << (letter - flag_letters) : 0;
        if (!letter && (*reader->at != '-' || clears))
            break;
        clears |= !letter;
        *flags = clears ? *flags & ~flag : *flags | flag;
    }
    return ((*reader->at == ':' || *reader->at == ')') && reader->at[-1] != '-') ||
           refuse(reader, start, "RE2 has no such group or flag");
}

static bool read_group_name(Reader *reader)
{
    const char *name = reader->at;
    if (*name == '=' || *name == '!')
        return fail(reader->error, "RE2 has no look-arounds");
    while (isalnum((unsigned char)*reader->at) || *reader->at == '_')
        reader->at++;
    size_t length = (size_t)(reader->at - name);
    PUSH(reader->out.arena, &reader->groups, text_slice(reader->out.arena, name, length));
    return (length && skip(reader, ">")) || refuse(reader, name, "a group has no valid name");
}

/* PCRE2 is told of flags just before the operand that they first hold for, since it cannot repeat
 * an operand that a change of flags follows. */
typedef struct {
    unsigned flags, written_flags;
    Operand last;
    long copies; /* the most of any operand before the last */
} Sequence;

static void begin_operand(Reader *reader, Sequence *sequence)
{
    for (unsigned i = 0; 1U << i < FLAG_UNGREEDY; i++)
        if ((sequence->flags ^ sequence->written_flags) & 1U << i)
            buffer_format(&reader->out, "(?%s%c)", sequence->flags & 1U << i ? "" : "-",
                          flag_letters[i]);
    sequence->written_flags = sequence->flags;
    if (sequence->last.copies > sequence->copies)
        sequence->copies = sequence->last.copies;
    sequence->last = (Operand){.start = reader->out.length, .copies = 1};
}

static bool read_sequence(Reader *reader, Sequence *sequence);

static bool read_group(Reader *reader, Sequence *outer)
{
    const char *start = reader->at++;
    unsigned flags = outer->flags;
    bool is_named = skip(reader, "?P<") || skip(reader, "?<");
    bool captures = is_named || !skip(reader, "?");
    if (is_named ? !read_group_name(reader) : !captures && !read_flags(reader, &flags))
        return false;
    if (!captures && *reader->at++ == ')') {
        outer->flags = flags;
        outer->last.ends_in_repeat = false;
        return true;
    }
    if (captures && !is_named)
        PUSH(reader->out.arena, &reader->groups, "");
    if (++reader->depth > MOST_DEPTH)
        return refuse(reader, start, "groups nest too deeply");
    begin_operand(reader, outer);
    buffer_add(&reader->out, captures ? "(" : "(?:");
    Sequence inner = {flags, outer->written_flags, .copies = 1};
    if (!read_sequence(reader, &inner))
        return false;
    reader->depth--;
    outer->last.copies = inner.last.copies > inner.copies ? inner.last.copies : inner.copies;
    buffer_add_char(&reader->out, ')');
    return skip(reader, ")") || refuse(reader, start, "a ( is not closed");
}

static void read_quoted(Reader *reader, Sequence *sequence)
{
    sequence->last.ends_in_repeat = false;
    while (*reader->at && !skip(reader, "\\E")) {
        begin_operand(reader, sequence);
        add_literal(reader, next_code_point(reader));
    }
}

static bool read_operand(Reader *reader, Sequence *sequence)
{
    static const char *const verbatim[] = {".", "^", "$", "\\A", "\\z", "\\b", "\\B"};
    uint32_t code_point = 0;

    begin_operand(reader, sequence);
    for (size_t i = 0; i < COUNT_OF(verbatim); i++) {
        if (skip(reader, verbatim[i])) {
            buffer_add(&reader->out, verbatim[i]);
            sequence->last.needs_group = *verbatim[i] != '.';
            return true;
        }
    }
    if (*reader->at == '[')
        return read_class(reader);
    if (starts_class_escape(reader->at)) {
        buffer_add_char(&reader->out, '[');
        bool is_valid = read_class_escape(reader);
        buffer_add_char(&reader->out, ']');
        return is_valid;
    }
    if (!read_character(reader, &code_point))
        return false;
    add_literal(reader, code_point);
    return true;
}

/* Alternatives, up to a closing parenthesis or the end. */
static bool read_sequence(Reader *reader, Sequence *sequence)
{
    bool is_valid = true;
    while (is_valid && *reader->at && *reader->at != ')') {
        if (repeat_end(reader->at, &(long){0}, &(long){0})) {
            is_valid = read_repeat(reader, &sequence->last, sequence->flags);
        } else if (skip(reader, "|")) {
            begin_operand(reader, sequence);
            sequence->last.copies = 0;
            buffer_add_char(&reader->out, '|');
        } else if (skip(reader, "\\Q")) {
            read_quoted(reader, sequence);
        } else {
            is_valid =
                *reader->at == '(' ? read_group(reader, sequence) : read_operand(reader, sequence);
        }
    }
    return is_valid;
}

Translation regex_translate(Arena *arena, const char *pattern, Error *error)
{
    Reader reader = {{pattern, strlen(pattern)}, pattern, buffer_new(arena), .error = error};
    bool is_valid =
        (utf8_is_valid(reader.text) || fail(error, "the regular expression is not UTF-8")) &&
        read_sequence(&reader, &(Sequence){0}) &&
        (!*reader.at || refuse(&reader, reader.at, "a ) closes nothing"));
    return (Translation){is_valid ? reader.out.text : NULL, reader.groups};
}
