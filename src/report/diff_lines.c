#include "report/diff_lines.h"

#include "base/line_diff.h"
#include "doc/pointer.h"
#include "doc/write.h"
#include "kube/secrecy.h"

/* In bytes. */
enum { LONGEST_INLINE = 60, LONGEST_LINE = 200, LEAD = 40 };
enum { CONTEXT_LINES = 2 };

static bool is_hidden(Node value)
{
    return node_has_flag(value, VALUE_SECRET);
}

static Strings text_lines(Arena *arena, const char *text)
{
    Strings lines = text_split(arena, text, '\n');
    lines.count -= !*lines.items[lines.count - 1];
    return lines;
}

/* A string of several lines is those lines, and anything else is YAML. */
static Strings value_lines(Arena *arena, Node value)
{
    if (!node_exists(value))
        return (Strings){0};
    if (node_is_string(value) && !is_hidden(value) && strchr(node_text(value), '\n'))
        return text_lines(arena, node_text(value));
    Buffer yaml = buffer_new(arena);
    yaml_write(&yaml, value, 0);
    return text_lines(arena, yaml.text);
}

static size_t character_start(const char *text, size_t at)
{
    while (at && (text[at] & 0xC0) == 0x80)
        at--;
    return at;
}

/* A long line is cut to the part in which it starts to differ from `other`. */
static const char *shortened(Arena *arena, const char *line, const char *other)
{
    size_t length = strlen(line), same = 0;
    if (length <= LONGEST_LINE)
        return line;
    while (line[same] && line[same] == other[same])
        same++;
    size_t from = character_start(line, same > LEAD ? same - LEAD : 0);
    size_t to = from + LONGEST_LINE < length ? character_start(line, from + LONGEST_LINE) : length;
    return text_concat(arena, from ? "..." : "", text_slice(arena, line + from, to - from),
                       to < length ? "..." : "");
}

static bool is_near_a_change(SignedLines all, size_t at)
{
    for (size_t i = at > CONTEXT_LINES ? at - CONTEXT_LINES : 0;
         i < all.count && i <= at + CONTEXT_LINES; i++)
        if (all.items[i].sign != ' ')
            return true;
    return false;
}

static void add_parts(Arena *arena, DiffLines *lines, SignedLines all)
{
    size_t next = 0, shown = 0;
    EACH (line, all) {
        size_t at = line_at.index, beside = line.sign == '-' ? at + 1 : at - 1;
        if (!is_near_a_change(all, at))
            continue;
        if (shown++ && at != next)
            PUSH(arena, lines, (DiffLine){.sign = ' ', .is_sub = true, .text = "..."});
        next = at + 1;
        const char *other = line.sign != ' ' && beside < all.count ? all.items[beside].text : "";
        PUSH(arena, lines,
             (DiffLine){
                 .sign = line.sign, .is_sub = true, .text = shortened(arena, line.text, other)});
    }
}

static bool fits_inline(Node value, Strings lines, size_t most)
{
    return !node_exists(value) ||
           (lines.count == 1 && strlen(lines.items[0]) <= most &&
            (node_is_scalar(value) || !node_count(value) || is_hidden(value)));
}

static void add_field(Arena *arena, DiffLines *lines, FieldDiff field, char sign)
{
    Strings before = value_lines(arena, field.before), after = value_lines(arena, field.after);
    bool has_both = before.count && after.count;
    size_t most = has_both ? LONGEST_INLINE : LONGEST_LINE;
    DiffLine head = {.sign = sign, .location = field.location};
    bool reads_the_same = node_exists(field.before) && node_exists(field.after) &&
                          text_equal(text_join(arena, before, "\n"), text_join(arena, after, "\n"));
    bool hides = node_holds_secret(field.before) || node_holds_secret(field.after);
    if (has_both &&
        (is_hidden(field.before) || is_hidden(field.after) || (reads_the_same && hides))) {
        head.text = text_concat(arena, field.name, " changes ", HIDDEN_SECRET);
    } else if (reads_the_same) {
        head.text =
            text_concat(arena, field.name, ": ",
                        !node_is_string(field.after) ? "the text becomes the value that it spells"
                        : !node_is_string(field.before) ? "the value becomes a text that spells it"
                                                        : "only the last line break differs");
    } else if (fits_inline(field.before, before, most) && fits_inline(field.after, after, most)) {
        head.text =
            text_format(arena, "%s: %s%s%s", field.name, before.count ? before.items[0] : "",
                        has_both ? " -> " : "", after.count ? after.items[0] : "");
    } else {
        head.text = text_concat(arena, field.name, ":", "");
        PUSH(arena, lines, head);
        add_parts(arena, lines, line_diff(arena, before, after));
        return;
    }
    PUSH(arena, lines, head);
}

static bool is_version_label(FieldDiff field)
{
    const char *key = strrchr(field.path, '/');
    return key && node_is_string(field.before) && node_is_string(field.after) &&
           !is_hidden(field.after) && strstr(field.path, "/metadata/labels/") &&
           TEXT_IS_ONE_OF(key + 1, "helm.sh~1chart", "chart", "app.kubernetes.io~1version");
}

bool diff_is_only_version_labels(FieldDiffs fields)
{
    EACH (field, fields)
        if (!is_version_label(field) || !text_starts_with(field.path, "/metadata/"))
            return false;
    return fields.count > 0;
}

DiffLines lines_of_diff(Arena *arena, FieldDiffs fields)
{
    DiffLines lines = {0};
    Strings versions = {0};
    Location location = {0};
    EACH (field, fields) {
        if (is_version_label(field)) {
            location = field.location;
            strings_add_once(
                arena, &versions,
                text_concat(arena, node_text(field.before), " -> ", node_text(field.after)));
        } else if (!node_exists(field.before) || !node_exists(field.after)) {
            add_field(arena, &lines, field, node_exists(field.after) ? '+' : '-');
        } else {
            add_field(arena, &lines, field, '~');
        }
    }
    const char *summed =
        text_concat(arena, "version labels: ", text_join(arena, versions, ", "), "");
    if (versions.count)
        PUSH(arena, &lines,
             (DiffLine){.sign = '~', .text = shortened(arena, summed, ""), .location = location});
    return lines;
}

static const char *name_of_path(Arena *arena, Node root, const char *path)
{
    const char *name = "";
    while (*path) {
        const char *key = pointer_first_key(arena, path);
        size_t index;
        path = pointer_step(root, path, &index);
        bool is_item = node_is_list(root) || text_equal(key, "-") ||
                       (!node_exists(root) && pointer_index(key) != POINTER_MISS);
        root = node_at(root, index);
        Node id = node_member(root, "name");
        name = is_item ? text_format(arena, "%s[%s]", name,
                                     *node_text(id) && !is_hidden(id) ? node_text(id)
                                     : *key == '-'                    ? ""
                                                                      : key)
                       : diff_member_name(arena, name, key);
    }
    return name;
}

DiffLines lines_of_patch(Arena *arena, Node patch, Node patched)
{
    DiffLines lines = {0};
    EACH_ITEM (operation, patch) {
        FieldDiff field = {.name = name_of_path(arena, patched, node_text_at(operation, "/path")),
                           .after = node_member(operation, "value")};
        while (node_is_map(field.after) && node_count(field.after) == 1 &&
               !is_hidden(field.after)) {
            Node only = field.after;
            EACH_MEMBER (key, value, only) {
                field.name = diff_member_name(arena, field.name, key);
                field.after = value;
            }
        }
        if (!node_exists(field.after))
            PUSH(arena, &lines, (DiffLine){.sign = '-', .text = field.name});
        else
            add_field(arena, &lines, field,
                      node_is(node_member(operation, "op"), "add") ? '+' : '~');
    }
    return lines;
}
