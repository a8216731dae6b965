#include "systems/kubernetes/apply/lost_edits.h"

#include "doc/json.h"
#include "generated/catalogue/apply.h"

static void report_problem(Request *req, const MergeProblem *problem)
{
    const char *list = trail_text(req->arena, problem->list);
    Node at = problem->key ? node_member(problem->item, problem->key) : problem->item;
    const char *key = text_concat(req->arena, problem->key ? problem->key : "the value", " ",
                                  node_show(req->arena, at));
    Finding *finding = NULL;
    switch (problem->kind) {
    case MERGE_NO_KEY:
        finding = request_deny(req, RULE_APPLY_NO_MERGE_KEY, at,
                               "an entry of %s has no %s, by which apply pairs the entries", list,
                               problem->key);
        finding_fix(finding, "give it a %s, or remove the \"- \" if it belongs to the entry above",
                    problem->key);
        break;
    case MERGE_DUPLICATE_KEY:
        finding =
            request_deny(req, RULE_APPLY_DUPLICATE_KEY, at,
                         "%s has two entries with %s, which server-side apply refuses", list, key);
        break;
    case MERGE_ITEM_LOST:
        finding =
            request_remark(req, RULE_APPLY_LOST_EDIT, at,
                           "apply loses this entry of %s, because another has %s too", list, key);
        break;
    case MERGE_REMOVED_WITH_DUPLICATE:
        finding = request_remark(
            req, RULE_APPLY_LOST_EDIT, at,
            "apply removes this entry of %s too, because the removed one also had %s", list, key);
        finding_fix(finding, "apply the manifest twice, or replace the object once");
        break;
    case MERGE_EDIT_MISPLACED:
        finding = request_remark(req, RULE_APPLY_LOST_EDIT, at,
                                 "apply makes this edit to the first entry of %s with %s instead",
                                 list, key);
        break;
    }
    if (node_exists(problem->duplicate))
        finding_relate(finding, problem->duplicate, "the first entry with %s", key);
    if (finding->verdict == VERDICT_DENIED)
        request_stop(req);
}

void report_merge(Request *req, const Merger *merger)
{
    EACH_REF (problem, merger->problems)
        report_problem(req, problem);
}

void report_ownership(Request *req, const Ownership *ownership)
{
    if (!(req->apply & APPLY_TAKES_FIELDS))
        EACH (claim, ownership->conflicts)
            request_deny(req, RULE_APPLY_CONFLICT, claim.values.wanted,
                         "%s belongs to %s, which has set it to %s",
                         trail_text(req->arena, claim.field), claim.manager,
                         node_show(req->arena, claim.values.stored));
    EACH (claim, ownership->retained) {
        const char *field = trail_text(req->arena, claim.field);
        /* Leaving the count to an autoscaler is the very purpose of removing it. */
        if (!text_equal(field, "spec.replicas"))
            finding_fix(request_remark(req, RULE_APPLY_LOST_EDIT, claim.values.wanted,
                                       "the removed %s stays, because %s owns it too", field,
                                       claim.manager),
                        "remove it from the cluster with `kubectl patch`");
    }
}

void judge_exported_metadata(Request *req, Node manifest)
{
    bool server_side = req->apply & APPLY_SERVER_SIDE;
    EACH_MEMBER (key, value, node_member(manifest, "metadata")) {
        if (server_side && node_count(value) && text_equal(key, "managedFields"))
            request_deny(req, RULE_APPLY_STALE_EXPORT, value,
                         "server-side apply takes no manifest with metadata.managedFields");
        if (req->operation != ON_UPDATE || !TEXT_IS_ONE_OF(key, "resourceVersion", "uid") ||
            !*node_text(value))
            continue;
        Node stored = node_member(node_member(req->old, "metadata"), key);
        if (!node_exists(stored))
            request_remark(req, RULE_APPLY_PINNED, value,
                           "the update is refused unless the cluster's object has exactly this %s",
                           key);
        else if (!node_equal(stored, value))
            request_deny(req, RULE_APPLY_STALE_EXPORT, value,
                         "metadata.%s is %s, but the cluster's object has %s", key,
                         node_show(req->arena, value), node_show(req->arena, stored));
    }
}
