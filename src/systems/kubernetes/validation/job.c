/* Jobs and CronJobs. */
#include "doc/edit.h"
#include "generated/validation/shapes.h"
#include "kube/selector.h"
#include "systems/kubernetes/validation/names.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    NAME_LIMIT = 63,
    MANY_COMPLETIONS = 100000,
    LIMIT_AMONG_MANY = 10000,
    PREFIXED_LABELS_SINCE = 27,
    ZONE_REFUSED_SINCE = 29,
};

void check_ascending(Request *req, Node codes)
{
    int64_t previous = INT64_MIN;
    EACH_ITEM (code, codes) {
        if (node_int(code, previous) < previous)
            finding_fix(field_invalid(req, RULE_API_INVALID_VALUE, code, "follows a greater code"),
                        "sort the codes");
        previous = node_int(code, previous);
    }
}

static void check_at_most(Request *req, Node count, int64_t most, const char *what)
{
    if (node_int(count, most) > most)
        field_invalid(req, RULE_API_OUT_OF_RANGE, count, "must be at most %" PRId64 ", %s", most,
                      what);
}

/* How many indexes a text such as "1,3-5" names; -1 unless they ascend and stay below `limit`. */
static int64_t count_indexes(const char *text, int64_t limit)
{
    int64_t count = 0, last = -1;
    for (char *end; *text; text = end + (*end == ',' && end[1])) {
        if (!isdigit((unsigned char)*text))
            return -1;
        int64_t from = strtoll(text, &end, 10), to = from;
        if (*end == '-' && isdigit((unsigned char)end[1]) &&
            (to = strtoll(end + 1, &end, 10)) <= from)
            return -1;
        if (from <= last || to >= limit)
            return -1;
        count += to - from + 1;
        last = to;
    }
    return count;
}

static void check_success_rule(Request *req, Node rule, int64_t completions)
{
    Node indexes = node_member(rule, "succeededIndexes");
    Node count = node_member(rule, "succeededCount");
    int64_t named =
        node_exists(indexes) ? count_indexes(node_text(indexes), completions) : completions;

    if (named < 0)
        field_invalid(req, RULE_API_INVALID_VALUE, indexes,
                      "must be ascending indexes below completions, as in 0,2-4");
    else
        check_at_most(req, count, named, "the number of indexes");
}

static void check_indexed(Request *req, Node spec, int64_t completions)
{
    Node failed = node_member(spec, "maxFailedIndexes");

    check_at_most(req, failed, completions, "the completions");
    EACH_ITEM (rule, node_get(spec, "/successPolicy/rules"))
        check_success_rule(req, rule, completions);
    if (completions <= MANY_COMPLETIONS || !node_has(spec, "/backoffLimitPerIndex"))
        return;
    if (!node_exists(failed))
        field_required(req, RULE_API_REQUIRED_FIELD, spec, "/maxFailedIndexes",
                       "is required with so many completions");
    check_at_most(req, failed, LIMIT_AMONG_MANY, "with so many completions");
    check_at_most(req, node_member(spec, "parallelism"), LIMIT_AMONG_MANY,
                  "with so many completions");
}

/* Negative for a Job that is not indexed. */
static int64_t indexes_of(Node spec)
{
    return node_is(node_member(spec, "completionMode"), "Indexed")
               ? node_int(node_member(spec, "completions"), -1)
               : -1;
}

void check_job_spec(Request *req, Node spec)
{
    Node rules = node_get(spec, "/podFailurePolicy/rules");
    Names containers = {0};

    if (indexes_of(spec) >= 0)
        check_indexed(req, spec, indexes_of(spec));
    if (!node_exists(rules))
        return;
    names_add_items(req, &containers, node_get(spec, "/template/spec/containers"));
    names_add_items(req, &containers, node_get(spec, "/template/spec/initContainers"));
    EACH_ITEM (rule, rules)
        names_need(req, &containers, node_get(rule, "/onExitCodes/containerName"), "container");
}

/* The server labels a new Job's pods with its name and uid, and selects them by the uid. */
static void check_generated_selector(Request *req, Node spec, Node name)
{
    static const char *const keys[] = {"job-name", "controller-uid", "batch.kubernetes.io/job-name",
                                       "batch.kubernetes.io/controller-uid"};
    size_t count = release_of(req) >= PREFIXED_LABELS_SINCE ? COUNT_OF(keys) : 2;
    Node selector = node_member(spec, "selector"), generated = node_empty_map();

    for (size_t i = 0; i < count; i++) {
        Node value = i % 2 ? node_from_text(req->arena, "(new uid)") : name;
        Node label = node_member(node_get(spec, "/template/metadata/labels"), keys[i]);
        generated = node_put(req->arena, generated, keys[i], value);
        if (node_exists(label) && !node_equal(label, value))
            finding_fix(field_invalid(req, RULE_API_SELECTOR_MISMATCH, label,
                                      "the server sets that label itself"),
                        "remove the label");
    }
    if (!selector_matches(selector, generated) && !holds_unknown(selector))
        finding_fix(field_error(req, RULE_API_SELECTOR_MISMATCH, selector,
                                "is generated by the server, unless manualSelector is true"),
                    "remove the selector");
}

void check_job(Request *req, Node job)
{
    Node spec = node_member(job, "spec"), name = node_get(job, "/metadata/name");
    Node manual = node_member(spec, "manualSelector");

    if (holds_unknown(name))
        return;
    if (indexes_of(spec) > 0 && node_exists(name)) {
        const char *host =
            text_format(req->arena, "%s-%" PRId64, node_text(name), indexes_of(spec) - 1);
        if (dns_label_error(host))
            field_invalid(req, RULE_API_INVALID_NAME, name, "its last pod's host name %s %s", host,
                          dns_label_error(host));
    }
    if (req->operation != ON_CREATE || node_is_true(manual) || holds_unknown(manual))
        return;
    if (node_bytes(name).length > NAME_LIMIT)
        finding_fix(field_invalid(req, RULE_API_INVALID_NAME, name,
                                  "must be at most %d characters, as it becomes a label",
                                  NAME_LIMIT),
                    "shorten it by %zu", node_bytes(name).length - NAME_LIMIT);
    if (node_has(spec, "/selector") || node_has(spec, "/template/metadata/labels"))
        check_generated_selector(req, spec, name);
}

void check_schedule_zone(Request *req, Node spec)
{
    Node schedule = node_member(spec, "schedule");
    if (!strstr(node_text(schedule), "TZ"))
        return;
    bool tolerated = release_of(req) < ZONE_REFUSED_SINCE ||
                     strstr(node_text_at(req->old, "/spec/schedule"), "TZ");
    RuleId rule = tolerated && !node_has(spec, "/timeZone") ? RULE_API_DEPRECATED_FIELD
                                                            : RULE_API_INVALID_SCHEDULE;
    finding_fix(field_invalid(req, rule, schedule, "a schedule should not name its time zone"),
                "move the zone to spec.timeZone");
}
