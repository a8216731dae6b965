/* Copies a prediction out of the arena that it shares with the model. */
#include "doc/edit.h"
#include "engine/prediction.h"

typedef struct {
    Arena *to;
    const Arena *from;
} Rescue;

/* Gives a vector items of its own. */
#define COPY_ITEMS(rescue, vector) \
    ((vector).items = arena_copy((rescue)->to, (vector).items, \
                                 ((vector).capacity = (vector).count) * sizeof(*(vector).items)))

static void rescue_text(const Rescue *rescue, const char **text)
{
    if (*text && arena_owns(rescue->from, *text))
        *text = text_copy(rescue->to, *text);
}

static void rescue_texts(const Rescue *rescue, Strings *texts)
{
    COPY_ITEMS(rescue, *texts);
    EACH_REF (text, *texts)
        rescue_text(rescue, text);
}

static void rescue_node(const Rescue *rescue, Node *node)
{
    *node = node_rescue(rescue->to, rescue->from, *node);
}

static void rescue_identity(const Rescue *rescue, Identity *id)
{
    const char **texts[] = {&id->api_version, &id->kind, &id->group_kind, &id->ns, &id->name};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        rescue_text(rescue, texts[i]);
}

static void rescue_mutations(const Rescue *rescue, Mutations *mutations)
{
    COPY_ITEMS(rescue, *mutations);
    EACH_REF (mutation, *mutations) {
        rescue_text(rescue, &mutation->by);
        rescue_node(rescue, &mutation->patch);
    }
}

static Change *rescued_change(const Rescue *rescue, const Change *original)
{
    Change *change = arena_copy(rescue->to, original, sizeof(Change));
    change->findings = (Findings){0};
    rescue_mutations(rescue, &change->mutations);
    rescue_identity(rescue, &change->object);
    /* A file that a part has parsed goes with it, and nothing will ask for its objects. */
    if (change->manifest.value && arena_owns(rescue->from, change->manifest.value)) {
        change->manifest = node_empty_map();
        change->patched = change->mutations.count ? change->patched : change->manifest;
    }
    rescue_node(rescue, &change->patched);
    if (change->pods) {
        change->pods = arena_copy(rescue->to, change->pods, sizeof(Pods));
        rescue_text(rescue, &change->pods->held_by);
        rescue_mutations(rescue, &change->pods->mutations);
    }
    COPY_ITEMS(rescue, change->diff);
    EACH_REF (field, change->diff) {
        rescue_text(rescue, &field->path);
        rescue_text(rescue, &field->name);
        rescue_node(rescue, &field->before);
        rescue_node(rescue, &field->after);
    }
    return change;
}

static Finding *rescued_finding(const Rescue *rescue, const Finding *original)
{
    Finding *finding = arena_copy(rescue->to, original, sizeof(Finding));
    finding->arena = rescue->to;
    rescue_identity(rescue, &finding->object);
    const char **texts[] = {&finding->field, &finding->message, &finding->label, &finding->fix};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        rescue_text(rescue, texts[i]);
    rescue_texts(rescue, &finding->clusters);
    rescue_texts(rescue, &finding->details);
    COPY_ITEMS(rescue, finding->replacements);
    EACH_REF (replacement, finding->replacements)
        rescue_text(rescue, &replacement->text);
    COPY_ITEMS(rescue, finding->related);
    EACH_REF (related, finding->related)
        rescue_text(rescue, &related->message);
    return finding;
}

Prediction prediction_rescue(Arena *arena, const Prediction *prediction)
{
    const Rescue *rescue = &(Rescue){arena, prediction->arena};
    Prediction copy = *prediction;
    copy.arena = arena;
    COPY_ITEMS(rescue, copy.changes);
    EACH_REF (change, copy.changes)
        *change = rescued_change(rescue, *change);
    COPY_ITEMS(rescue, copy.findings);
    EACH_REF (finding, copy.findings)
        *finding = rescued_finding(rescue, *finding);
    COPY_ITEMS(rescue, copy.effects);
    EACH_REF (effect, copy.effects) {
        rescue_identity(rescue, &effect->object);
        rescue_identity(rescue, &effect->cause);
        rescue_text(rescue, &effect->by);
        rescue_node(rescue, &effect->result);
    }
    COPY_ITEMS(rescue, copy.quotas);
    EACH_REF (use, copy.quotas) {
        rescue_text(rescue, &use->ns);
        rescue_text(rescue, &use->name);
        rescue_text(rescue, &use->resource);
    }
    COPY_ITEMS(rescue, copy.skipped);
    EACH_REF (skipped, copy.skipped)
        rescue_text(rescue, &skipped->reason);
    rescue_texts(rescue, &copy.assumptions);
    return copy;
}
