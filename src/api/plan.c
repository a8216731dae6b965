#include "api/plan.h"

#include "report/queries.h"

enum { MOST_NAMED = 6 };

static Inventory *only_cluster(const Comparison *comparison, Error *error)
{
    Strings names = {0};
    Inventory *found = NULL;
    bool any_applied = false;
    EACH (inventory, comparison->inventories)
        any_applied |= !inventory->unapplied;
    EACH (inventory, comparison->inventories) {
        if (inventory->unapplied && any_applied)
            continue;
        PUSH(error->arena, &names, inventory->cluster);
        found = inventory;
    }
    if (names.count > 1)
        fail(error,
             "a plan is for one cluster, and these manifests are for %zu (%s): choose one with "
             "--cluster or a path",
             names.count, text_join_some(error->arena, names, MOST_NAMED));
    return names.count == 1 ? found : NULL;
}

static bool ask_cluster(ApiRun *run, Inventory *inventory, Strings *unread, Error *error)
{
    Arena *arena = run->arena;
    if (!run->read_cluster)
        return fail(error, "a plan needs the option live, or a function that reads the cluster");
    Manifests manifests = {0};
    EACH (edit, inventory->edits)
        PUSH(arena, &manifests, edit.after);
    Buffer queries = buffer_new(arena);
    ReportOutput *out = output_new(arena, &(preadmit_sink){buffer_collect, &queries, 0});
    queries_write(out, manifests);
    output_flush(out);

    const char *objects = "", *refused = "";
    c_locale_leave(run->caller_locale);
    bool was_read = run->read_cluster(run->context, queries.text, &objects, &refused);
    run->caller_locale = c_locale_enter();
    if (!was_read)
        return fail(error, "there is no plan, since the cluster could not be read");
    *unread = *refused ? text_split(arena, refused, '\n') : (Strings){0};
    return workspace_read_live(run->workspace, (Bytes){text_copy(arena, objects), strlen(objects)},
                               &inventory->live, error);
}

/* An object that was not read is not missing. It is taken to be as its manifest says. */
static void assume_unread(Prediction *prediction, Inventory *inventory, Strings unread)
{
    Arena *arena = prediction->arena;
    Map with_secrets = {0};
    EACH (live, inventory->live)
        if (text_equal(live->id.group_kind, "Secret"))
            map_add(arena, &with_secrets, live->id.ns);
    EACH_REF (edit, inventory->edits) {
        Identity id = edit->after->id;
        bool is_secret = text_equal(id.group_kind, "Secret") && !map_get(&with_secrets, id.ns);
        if (!is_secret && !strings_contain(unread, text_concat(arena, *id.ns ? id.ns : "-", " ",
                                                               queries_resource_of(arena, id))))
            continue;
        edit->before = edit->after;
        Skipped skipped = {location_file(node_location(edit->after->object)),
                           text_format(arena, "%s is not compared with the cluster: %s",
                                       identity_text(arena, id),
                                       is_secret ? "Secrets are read only from a --live file"
                                                 : "you may not read it")};
        PUSH(arena, &prediction->skipped, skipped);
    }
}

/* A snapshot lists what it was refused in its first line. */
static Strings unread_in_files(Arena *arena, Manifests live)
{
    Strings unread = {0};
    Map seen = {0};
    EACH (manifest, live) {
        const Origin *origin = node_location(manifest->object).origin;
        if (!origin || !origin->read || !map_add(arena, &seen, origin->path))
            continue;
        const char *text = origin->read(origin, arena).data;
        if (text && text_starts_with(text, QUERIES_UNREAD)) {
            text += strlen(QUERIES_UNREAD);
            EACH (each, text_split(arena, text_slice(arena, text, strcspn(text, "\r\n")), ','))
                if (strchr(each, ' '))
                    PUSH(arena, &unread, each);
        }
    }
    return unread;
}

/* A quota or a policy that was not read may deny any change. */
static void skip_for_unread(Prediction *prediction, Strings unread)
{
    Arena *arena = prediction->arena;
    EACH (change, prediction->changes) {
        Strings resources = {0};
        EACH (line, unread)
            if (text_starts_with(line, "- ") ||
                text_starts_with(line, text_concat(arena, change->object.ns, " ", "")))
                strings_add_once(arena, &resources, line + strcspn(line, " ") + 1);
        if (resources.count)
            PUSH(arena, &prediction->skipped,
                 (Skipped){location_file(change->location),
                           text_concat(arena, "it is judged without what you may not read: ",
                                       text_join_some(arena, resources, MOST_NAMED), "")});
    }
}

static void assume_missing(Prediction *prediction, Manifests live)
{
    Arena *arena = prediction->arena;
    Map kinds = {0};
    EACH (manifest, live)
        map_add(arena, &kinds, manifest->id.group_kind);
    EACH (change, prediction->changes)
        if (change->action == ACTION_CREATE && map_add(arena, &kinds, change->object.group_kind))
            PUSH(arena, &prediction->assumptions,
                 text_format(
                     arena,
                     "the cluster has no %s of these manifests, since --live holds none at all",
                     change->object.kind));
}

static bool is_idle(const Change *change)
{
    return change->action == ACTION_NONE && change->verdict == VERDICT_ADMITTED;
}

/* What stays as it is gets no entry, and its warnings are only counted. */
static void drop_unchanged(Prediction *prediction)
{
    Arena *arena = prediction->arena;
    Map idle = {0};
    size_t kept = 0;
    EACH (change, prediction->changes) {
        if (is_idle(change))
            map_add(arena, &idle, identity_key(arena, change->object));
        else
            prediction->changes.items[kept++] = change;
    }
    prediction->changes.count = kept;
    kept = 0;
    EACH (finding, prediction->findings) {
        if (finding->level == LEVEL_ERROR || !finding->object.kind ||
            !map_get(&idle, identity_key(arena, finding->object)))
            prediction->findings.items[kept++] = finding;
        else
            prediction->preexisting += finding->level == LEVEL_WARNING;
    }
    prediction->findings.count = kept;
}

/* A value that is removed or defaulted has no place in the user's files. */
static void place_diffs(Prediction *prediction, const Inventory *inventory)
{
    Map live_files = {0};
    EACH (live, inventory->live)
        map_add(prediction->arena, &live_files, location_file(node_location(live->object)));
    EACH (change, prediction->changes)
        EACH_REF (field, change->diff)
            if (!field->location.origin || map_get(&live_files, location_file(field->location)))
                field->location = change->location;
}

preadmit_prediction *plan_predict(ApiRun *run, Error *error)
{
    run->options.selection.all = true;
    run->is_plan = true;
    const Comparison *comparison = workspace_compare(run->workspace, error);
    Inventory *inventory = comparison ? only_cluster(comparison, error) : NULL;
    Strings unread = {0};
    if (!comparison || error->message ||
        (inventory && !run->options.selection.live.count &&
         !ask_cluster(run, inventory, &unread, error)))
        return NULL;
    preadmit_prediction *result = run_begin(run, run->arena, &comparison->reading);
    Report *report = &result->report;
    report->comparison = comparison;
    report->is_plan = true;
    if (!inventory)
        return result;
    bool is_from_files = run->options.selection.live.count > 0;
    unread = is_from_files ? unread_in_files(run->arena, inventory->live) : unread;
    run->has_unread = unread.count > 0;
    assume_unread(&report->prediction, inventory, unread);
    run_predict(run, inventory, NULL, report);
    drop_unchanged(&report->prediction);
    skip_for_unread(&report->prediction, unread);
    if (is_from_files)
        assume_missing(&report->prediction, inventory->live);
    place_diffs(&report->prediction, inventory);
    return result;
}
