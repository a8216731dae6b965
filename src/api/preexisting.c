#include "api/preexisting.h"

#include "base/buffer.h"
#include "base/map.h"
#include "engine/engine.h"
#include "systems/systems.h"

#include "base/path.h"
#include <ctype.h>

/* Numbers are left out, except in a quoted value: an item's position, a count or a sum may differ
 * while the fault stays. */
static const char *fault_key(Arena *arena, const Finding *finding)
{
    Buffer key = buffer_new(arena);
    buffer_format(&key, "%s %s ", finding->rule->id, identity_key(arena, finding->object));
    bool is_quoted = false;
    for (const char *at = finding->message; *at; at++) {
        is_quoted ^= *at == '"';
        if (is_quoted || !isdigit((unsigned char)*at))
            buffer_add_char(&key, *at);
    }
    return key.text;
}

/* An error stops the change, except where nothing applies it. A finding that explains an unknown
 * verdict is part of that verdict. */
static bool may_be_left_out(const Inventory *inventory, const Finding *finding)
{
    return finding->object.kind && !finding->rule->recurs && finding->verdict != VERDICT_UNKNOWN &&
           (finding->level == LEVEL_WARNING ||
            (finding->level == LEVEL_ERROR && inventory->unapplied));
}

typedef enum { AS_THEY_WERE, AS_THEY_ARE } Side;

/* What `--all` would say of the edited objects. */
static Findings lint(Arena *arena, const Settings *settings, Inventory *inventory, Side side)
{
    Inventory *old = inventory_copy(arena, inventory);
    old->live = (Manifests){0};
    old->edits.count = 0;
    EACH (edit, inventory->edits) {
        const Manifest *manifest = side == AS_THEY_WERE ? edit.before : edit.after;
        if (manifest)
            old->edits.items[old->edits.count++] =
                (ManifestEdit){.after = manifest, .owner = edit.owner};
    }
    Prediction prediction = {.arena = arena};
    engine_predict(all_systems, settings, old, &prediction);
    return prediction.findings;
}

/* From each key to its count. */
static Map old_faults(Arena *arena, const Settings *settings, Inventory *inventory)
{
    Map faults = {0};
    EACH (finding, lint(arena, settings, inventory, AS_THEY_WERE))
        if (may_be_left_out(inventory, finding))
            ++*(size_t *)map_ensure(arena, &faults, fault_key(arena, finding), sizeof(size_t));
    return faults;
}

/* A denied or blocked change is never listed without its error. */
static void drop_unexplained(Prediction *prediction, const Prediction *earlier, Map *objects)
{
    Arena *arena = prediction->arena;
    for (size_t i = earlier->findings.count; i < prediction->findings.count; i++)
        if (prediction->findings.items[i]->level == LEVEL_ERROR &&
            prediction->findings.items[i]->object.kind)
            map_put(arena, objects, identity_key(arena, prediction->findings.items[i]->object),
                    NULL);
    size_t kept = earlier->changes.count;
    for (size_t i = kept; i < prediction->changes.count; i++)
        if (!map_get(objects, identity_key(arena, prediction->changes.items[i]->object)))
            prediction->changes.items[kept++] = prediction->changes.items[i];
    prediction->changes.count = kept;
}

static void drop_old_faults(const Settings *settings, Inventory *inventory,
                            const Prediction *earlier, Prediction *prediction, Map *lost_errors)
{
    Arena *arena = prediction->arena;
    Findings *findings = &prediction->findings;
    size_t kept = earlier->findings.count;
    while (kept < findings->count && !may_be_left_out(inventory, findings->items[kept]))
        kept++;
    if (kept == findings->count)
        return;
    Map faults = old_faults(arena, settings, inventory);
    for (size_t i = kept; i < findings->count; i++) {
        Finding *finding = findings->items[i];
        size_t *left = may_be_left_out(inventory, finding)
                           ? map_get(&faults, fault_key(arena, finding))
                           : NULL;
        if (!left || !*left) {
            findings->items[kept++] = finding;
            continue;
        }
        --*left;
        prediction->preexisting++;
        if (finding->level == LEVEL_ERROR)
            map_add(arena, lost_errors, identity_key(arena, finding->object));
    }
    findings->count = kept;
}

/* Where nothing applies a root, no cluster holds its old state. So only an error that needs none,
 * and that breaks a root which was there, is worth failing for. */
static Map errors_by_themselves(Arena *arena, const Settings *settings, Inventory *inventory)
{
    Map keys = {0};
    EACH (finding,
          inventory->is_new ? (Findings){0} : lint(arena, settings, inventory, AS_THEY_ARE))
        if (finding->level == LEVEL_ERROR && finding->object.kind)
            map_add(arena, &keys, fault_key(arena, finding));
    return keys;
}

void preexisting_drop(const Settings *settings, Inventory *inventory, const Prediction *earlier,
                      Prediction *prediction)
{
    Arena *arena = prediction->arena;
    Map lost_errors = {0};
    drop_old_faults(settings, inventory, earlier, prediction, &lost_errors);
    bool has_any = inventory->unapplied && prediction->findings.count > earlier->findings.count;
    Map grave = has_any ? errors_by_themselves(arena, settings, inventory) : (Map){0};
    for (size_t i = earlier->findings.count; i < prediction->findings.count; i++) {
        Finding *finding = prediction->findings.items[i];
        bool is_test =
            inventory->may_hold_tests && path_is_test_data(location_file(finding->location));
        bool matters = !inventory->unapplied ||
                       (finding->object.kind && map_get(&grave, fault_key(arena, finding)));
        if (finding->level == LEVEL_NOTE || (matters && !is_test))
            continue;
        if (finding->level == LEVEL_ERROR && finding->object.kind)
            map_add(arena, &lost_errors, identity_key(arena, finding->object));
        finding->level = LEVEL_NOTE;
        if (is_test)
            finding_detail(finding, "This is only a note, because the file looks like test data. "
                                    "Name its path to check it.");
        else
            finding_detail(finding, "This is only a note, because nothing applies %s.",
                           inventory->cluster);
    }
    if (lost_errors.entries.count)
        drop_unexplained(prediction, earlier, &lost_errors);
}

static const char *field_key(Arena *arena, const Finding *finding)
{
    return text_format(arena, "%s %s %s", finding->rule->id, identity_key(arena, finding->object),
                       finding->field ? finding->field : "");
}

void preexisting_tell_apart(const Settings *settings, Inventory *inventory,
                            const Prediction *earlier, Prediction *prediction)
{
    Arena *arena = prediction->arena;
    Map faults = {0}, fields = {0};
    if (earlier->findings.count == prediction->findings.count)
        return;
    EACH (finding, lint(arena, settings, inventory, AS_THEY_WERE)) {
        if (!finding->stage || !finding->object.kind)
            continue;
        map_add(arena, &faults, fault_key(arena, finding));
        ++*(size_t *)map_ensure(arena, &fields, field_key(arena, finding), sizeof(size_t));
    }
    for (size_t i = earlier->findings.count; i < prediction->findings.count; i++) {
        Finding *finding = prediction->findings.items[i];
        const size_t *older = finding->stage && finding->object.kind
                                  ? map_get(&fields, field_key(arena, finding))
                                  : NULL;
        if (older && !map_get(&faults, fault_key(arena, finding)))
            finding->older_in_field = *older;
    }
}
