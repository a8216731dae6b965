#include "systems/kubernetes/validation/immutable.h"

#include "doc/json.h"
#include "doc/trail.h"
#include "generated/facts/immutable.h"
#include "kube/quantity.h"
#include "kube/schema.h"
#include "systems/kubernetes/validation/field_error.h"

typedef struct {
    Request *req;
    const char *path, *fix;
} Comparison;

static bool is_amount(const Trail *trail)
{
    const char *key = trail && trail->key ? trail->key : "";
    const char *parent = trail && trail->up && trail->up->key ? trail->up->key : "";
    return TEXT_IS_ONE_OF(key, "sizeLimit", "divisor") ||
           TEXT_IS_ONE_OF(parent, "requests", "limits", "overhead");
}

static const char *what_happened(Arena *arena, Node before, Node now)
{
    if (node_has_flag(before, VALUE_SECRET) || node_has_flag(now, VALUE_SECRET))
        return "it is edited";
    if (!node_exists(now))
        return text_format(arena, "%s is removed", node_show(arena, before));
    if (!node_exists(before))
        return text_format(arena, "%s is added", node_show(arena, now));
    return text_format(arena, "%s becomes %s", node_show(arena, before), node_show(arena, now));
}

/* Whether the old Job may be gone by the time of the apply, so that the new one is simply
 * created. */
static bool is_unseen_job(Request *req)
{
    if (!text_equal(req->id.group_kind, "Job.batch") || cluster_settings(req->cluster)->complete)
        return false;
    const Object *job = cluster_find(req->cluster, req->id.group_kind, req->id.ns, req->id.name);
    return !job || !node_exists(job->live);
}

/* Deleting a Job is the usual way to run it again, and whoever syncs by hand sees the refusal. */
static Finding *note_attended_job(Request *req, Node now, const char *message)
{
    Finding *finding =
        request_unknown(req, RULE_API_IMMUTABLE_FIELD, now,
                        "unless whoever syncs it deletes the old Job first, %s", message);
    finding->level = LEVEL_NOTE;
    finding_fix(finding, "delete the Job before the sync, or annotate it with "
                         "argocd.argoproj.io/sync-options: Force=true,Replace=true");
    return finding;
}

static void refuse_change(const Comparison *comparison, Node before, Node now, const Trail *trail)
{
    Request *req = comparison->req;
    const char *top = text_replace(req->arena, comparison->path + 1, "/", ".");
    const char *below = trail_text(req->arena, trail);
    const char *field = text_concat(req->arena, text_replace(req->arena, top, "~1", "/"),
                                    *below && *below != '[' ? "." : "", below);
    /* A stored workload has a selector: the API versions that let it out took the template's
     * labels. */
    if (!node_exists(before) && text_equal(field, "spec.selector") &&
        text_ends_with(req->id.group_kind, ".apps"))
        return;
    const char *message = text_format(req->arena, "%s cannot change, but %s", field,
                                      what_happened(req->arena, before, now));
    if (is_unseen_job(req) && (req->apply & (APPLY_ATTENDED | APPLY_FORCE)) == APPLY_ATTENDED) {
        note_attended_job(req, now, message)->field = text_copy(cluster_arena(req->cluster), field);
        return;
    }
    Finding *finding =
        is_unseen_job(req) && node_has(req->old, "/spec/ttlSecondsAfterFinished")
            ? request_unknown(req, RULE_API_IMMUTABLE_FIELD, now,
                              "unless ttlSecondsAfterFinished has removed the old Job, %s", message)
            : field_error_as(req, RULE_API_IMMUTABLE_FIELD, now, "%s", message);
    finding->field = text_copy(finding->arena, field);
    if (comparison->fix)
        finding_fix(finding, "%s", comparison->fix);
}

/* The schema at `trail`. Raises `since` to the release that turns on the gates on the way there. */
static const Schema *follow(const Comparison *comparison, const Trail *trail, int *since)
{
    Request *req = comparison->req;
    if (!trail) {
        const Schema *schema = schema_of(req->id.api_version, req->id.kind);
        EACH (key, text_split(req->arena, comparison->path + 1, '/'))
            schema = schema_member(schema, key);
        return schema;
    }
    const Schema *parent = follow(comparison, trail->up, since);
    const Field *field = trail->key ? schema_field(parent, trail->key) : NULL;
    if (field && field->enabled > *since)
        *since = field->enabled;
    return trail->key ? schema_member(parent, trail->key) : schema_item(parent);
}

/* A release that drops the field sees no change. True where the cluster may run one. */
static bool refuse_where_kept(const Comparison *comparison, Node before, Node now,
                              const Trail *trail)
{
    Request *req = comparison->req;
    int since = 0;
    follow(comparison, trail, &since);
    Releases keeping = releases_since(req->cluster, since);
    if (!releases_exist(keeping) || releases_are_all(req->cluster, keeping)) {
        refuse_change(comparison, before, now, trail);
        return false;
    }
    Proviso earlier = request_limit_to(req, keeping);
    refuse_change(comparison, before, now, trail);
    request_set_proviso(req, earlier);
    return true;
}

static bool compare(const Comparison *comparison, Node before, Node now, Node mutable,
                    const Trail *trail);

static bool compare_members(const Comparison *comparison, Node before, Node now, Node mutable,
                            const Trail *trail)
{
    size_t kept = 0;
    EACH_MEMBER (key, value, now) {
        /* Most edits keep the order of keys, which saves the search. */
        bool in_step =
            kept < node_count(before) && text_equal(before.value->members[kept].key, key);
        Node old = in_step ? node_at(before, kept) : node_member(before, key);
        kept += node_exists(old);
        if (!compare(comparison, old, value, node_member(mutable, key), TRAIL_KEY(trail, key)))
            return false;
    }
    if (kept == node_count(before))
        return true;
    EACH_MEMBER (key, old, before) {
        Node value = node_member(now, key);
        if (!node_exists(value) &&
            !compare(comparison, old, value, node_member(mutable, key), TRAIL_KEY(trail, key)))
            return false;
    }
    return true;
}

/* False once a difference has been refused. */
static bool compare(const Comparison *comparison, Node before, Node now, Node mutable,
                    const Trail *trail)
{
    if (before.value == now.value || node_is(mutable, "always") ||
        (node_is(mutable, "once") && !node_exists(before)) ||
        node_has_flag(before, VALUE_UNKNOWN) || node_has_flag(now, VALUE_UNKNOWN))
        return true;
    if ((node_is_map(before) && node_is_map(now)) ||
        (node_is_map(mutable) && (node_is_map(before) || node_is_map(now))))
        return compare_members(comparison, before, now, mutable, trail);
    if (node_is_list(before) && node_is_list(now)) {
        for (size_t i = 0; i < node_count(before) || i < node_count(now); i++)
            if (!compare(comparison, node_at(before, i), node_at(now, i), mutable,
                         TRAIL_INDEX(trail, i)))
                return false;
        return true;
    }
    if (node_equal(before, now) ||
        (node_is_scalar(before) && node_is_scalar(now) && is_amount(trail) &&
         quantity_compare(quantity_of(before), quantity_of(now)) == 0))
        return true;
    return refuse_where_kept(comparison, before, now, trail);
}

void require_unchanged(Request *req, Node object, const char *path, Node mutable, const char *fix)
{
    compare(&(Comparison){req, path, fix}, node_get(req->old, path), node_get(object, path),
            mutable, NULL);
}

void require_fixed_fields_unchanged(Request *req, Node object)
{
    EACH_ITEM (row, node_member(facts_immutable(), req->id.group_kind)) {
        Node when = node_member(row, "when"), fix = node_member(row, "fix");
        if (release_of(req) >= node_int(node_member(row, "since"), 0) &&
            release_of(req) <= node_int(node_member(row, "until"), INT64_MAX) &&
            (!node_exists(when) || node_is_true(node_get(req->old, node_text(when)))))
            require_unchanged(req, object, node_text_at(row, "/path"), node_member(row, "mutable"),
                              node_exists(fix) ? node_text(fix) : NULL);
    }
}
