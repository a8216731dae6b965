/* The image trigger controller: it keeps workloads at the images of the tags that they follow. */
#include "generated/catalogue/openshift.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/triggers/firing.h"
#include "systems/openshift/triggers/triggers.h"

static const char controller_name[] = "image-trigger-controller";

static bool is_known(const Firing *firing)
{
    return !node_has_flag(firing->image, VALUE_UNKNOWN);
}

/* An image that is not known may equal the written one, so then only an edit of that counts. */
static bool overrides(const Object *workload, const Firing *firing, const char *path)
{
    Node written = node_get(workload->manifest, path);
    return workload->change && node_exists(workload->before) && !image_is_blank(written) &&
           (is_known(firing) || !node_equal(written, node_get(workload->old_manifest, path)));
}

static void report_firing(Cluster *cluster, const Object *workload, const Firing *firing,
                          const char *path)
{
    const char *tag = tag_name_text(cluster_arena(cluster), firing->trigger.tag);
    Node at = node_get(object_place(workload), path);
    Finding *finding = NULL;
    if (overrides(workload, firing, path)) {
        finding = cluster_report(cluster, workload, RULE_OPENSHIFT_TRIGGER_OVERRIDES_IMAGE, at,
                                 "does not keep this image: its trigger sets that of %s", tag);
        finding_relate(finding, firing->trigger.at, "the trigger");
    }
    if (is_known(firing))
        finding =
            cluster_report(cluster, workload, RULE_OPENSHIFT_IMAGE_TRIGGERED, at,
                           "follows %s, and gets the image %s", tag, node_text(firing->image));
    else if (firing->source.state == TAG_IMPORTED &&
             (firing->moved || !node_exists(workload->before)))
        finding = cluster_report(cluster, workload, RULE_OPENSHIFT_IMAGE_UNKNOWN, at,
                                 "follows %s, and gets the image that is imported from %s", tag,
                                 firing->source.reference);
    if (finding && firing->moved)
        finding_add_cause(finding, firing->source.source, "this moves the tag");
}

/* Stand-ins go in unlisted: they are no prediction of a value. */
static void submit(Cluster *cluster, Object *workload, Firings firings, bool known)
{
    Node object = workload->stored;
    const Object *cause = workload;
    EACH_REF (firing, firings) {
        if (is_known(firing) != known)
            continue;
        TagName tag = firing->trigger.tag;
        const Object *stream = cluster_find(cluster, IMAGE_STREAM, tag.ns, tag.stream);
        cause = stream && firing->moved ? stream : cause;
        object = firing_apply(cluster_arena(cluster), firing, object);
    }
    if (object.value == workload->stored.value)
        return;
    Answer answer = cluster_submit(cluster, (Submission){.by = controller_name,
                                                         .cause = cause,
                                                         .object = object,
                                                         .amends = known,
                                                         .unlisted = !known});
    if (answer.verdict == VERDICT_DENIED)
        EACH (finding, answer.findings)
            if (finding->verdict == VERDICT_DENIED)
                cluster_relay(cluster, workload, finding, "is refused the image of its trigger");
}

static void fire(Cluster *cluster, Object *workload)
{
    Firings firings = triggers_fire(cluster, workload->id, workload->stored, workload->before);
    EACH_REF (firing, firings)
        EACH (path, firing->trigger.images)
            if (!node_equal(node_get(workload->stored, path), firing->image)) {
                report_firing(cluster, workload, firing, path);
                break;
            }
    submit(cluster, workload, firings, true);
    submit(cluster, workload, firings, false);
}

static void report_loss(Cluster *cluster, const Object *workload, const Trigger *trigger,
                        const Object *removed)
{
    Arena *arena = cluster_arena(cluster);
    Finding *finding =
        cluster_report(cluster, workload, RULE_OPENSHIFT_TRIGGER_SOURCE_REMOVED, trigger->at,
                       "keeps its image but gets no new ones: it follows %s, and %s is removed",
                       tag_name_text(arena, trigger->tag), identity_text(arena, removed->id));
    finding_add_cause(finding, node_get(object_place(removed), "/metadata/name"), "removed");
}

static void follow(Cluster *cluster, Object *workload)
{
    bool moved = false;
    EACH (trigger, triggers_of(cluster_arena(cluster), workload->id, workload->stored)) {
        TagImage now = tag_resolve(cluster, trigger.tag);
        moved |= !tag_image_equal(now, tag_resolve(cluster_before(cluster), trigger.tag));
        if (now.removed && node_exists(workload->before))
            report_loss(cluster, workload, &trigger, now.removed);
    }
    if (moved)
        cluster_wake(cluster, workload);
}

/* A trigger may name a stream of any namespace. */
static void wake_followers(Cluster *cluster)
{
    static const char *const kinds[] = {TRIGGERED_KINDS};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        EACH (ns, cluster_namespaces_with(cluster, kinds[i]))
            EACH (workload, cluster_list(cluster, kinds[i], ns))
                follow(cluster, workload);
}

/* Its own write wakes it again, and a refused one would be tried for ever. */
static bool is_news(Cluster *cluster, const Object *workload)
{
    bool *seen = object_cache(cluster, workload, controller_name, sizeof(bool));
    bool news = !*seen;
    *seen = true;
    return news;
}

static void reconcile(Cluster *cluster, Objects woken)
{
    bool streams_changed = false;
    EACH (object, woken) {
        if (TEXT_IS_ONE_OF(object->id.group_kind, IMAGE_STREAM, IMAGE_STREAM_TAG))
            streams_changed |= !node_equal(object->before, object->stored);
        else if (triggers_of(cluster_arena(cluster), object->id, object->stored).count &&
                 is_news(cluster, object))
            fire(cluster, object);
    }
    if (streams_changed)
        wake_followers(cluster);
}

const Controller image_trigger_controller = {
    .name = controller_name,
    .step = STEP_RELEASE,
    .kinds = KINDS(IMAGE_STREAM, IMAGE_STREAM_TAG, TRIGGERED_KINDS),
    .reconcile_all = reconcile};

/* Pods with a blank image are refused, so a new annotated workload waits for its tags. */
static void await_first_image(Workload *workload, RolloutPlan *plan)
{
    Cluster *cluster = workload->cluster;
    const Object *object = workload->object;
    if (node_exists(object->before) || text_equal(object->id.group_kind, DEPLOYMENT_CONFIG))
        return;
    EACH (trigger, triggers_of(cluster_arena(cluster), object->id, object->stored)) {
        TagState state = tag_resolve(cluster, trigger.tag).state;
        if (state >= TAG_IMPORTED || !trigger_blank_image(&trigger, object->manifest))
            continue;
        trigger_report_wait(cluster, object, &trigger);
        if (state == TAG_NOT_GIVEN) {
            plan->unknown = true;
        } else {
            plan->held_by = "an image trigger";
            plan->idle = true;
        }
        return;
    }
}

const RolloutOverride first_image_override = {.adjust = await_first_image};
