#include "systems/kyverno/cel/exceptions.h"

#include "systems/kyverno/kinds.h"
#include "systems/kyverno/registry.h"

static bool names_policy(Node exception, Identity policy)
{
    EACH_ITEM (reference, node_get(exception, "/spec/policyRefs"))
        if (node_is(node_member(reference, "name"), policy.name) &&
            node_is(node_member(reference, "kind"), policy.kind))
            return true;
    return false;
}

/* One that may match counts, since a false alarm is worse than a miss. */
static bool matches(const Object *exception, const Review *review)
{
    static const char compiled_key;
    Cluster *cluster = review->req->cluster;
    PolicyBody **body = object_cache(cluster, exception, &compiled_key, sizeof(PolicyBody *));
    if (!*body)
        *body = kyverno_cel_body(
            cluster_arena(cluster), exception->id.ns,
            (PolicyParts){.conditions = node_get(exception->stored, "/spec/matchConditions")});
    PolicyRun run = {.body = *body,
                     .req = review->req,
                     .object = review->object,
                     .host = &(Host){.confined_to = ""}};
    RulingKind kind = policy_match(&run).kind;
    return kind == RULING_PASS || kind == RULING_UNKNOWN;
}

static void add_texts(Arena *arena, CelValues *texts, Node list)
{
    EACH_ITEM (item, list)
        PUSH(arena, texts, cel_text(node_text(item)));
}

Exemption exemption_find(const KyvernoPolicy *policy, const Review *review)
{
    Request *req = review->req;
    Exemption exemption = {0};
    EACH (exception, kyverno_exceptions(req->cluster, KYVERNO_CEL_EXCEPTION)) {
        if (!names_policy(exception->stored, policy->id) || !matches(exception, review))
            continue;
        Node images = node_get(exception->stored, "/spec/images");
        Node values = node_get(exception->stored, "/spec/allowedValues");
        exemption.everything |= !node_count(images) && !node_count(values);
        add_texts(req->arena, &exemption.images, images);
        add_texts(req->arena, &exemption.values, values);
        kyverno_assume_exceptions(req->cluster);
    }
    return exemption;
}

CelValue exemption_value(Arena *arena, Exemption exemption)
{
    CelValue pairs[] = {cel_text("allowedImages"), cel_list(exemption.images),
                        cel_text("allowedValues"), cel_list(exemption.values)};
    return cel_map((CelValues){arena_copy(arena, pairs, sizeof pairs), COUNT_OF(pairs), 0});
}
