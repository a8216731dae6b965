/* Manifests that stand for the objects of a skimmed file, until the engine has it parsed. */
#include "workspace/compare/unchanged.h"

/* What all unparsed manifests of a file share. */
typedef struct {
    Manifests manifests;
    const SourceFile *file;
    Value place;
} UnparsedFile;

/* A Namespace belongs to the part of what is in it. */
static const char *home_of(ObjectKey key)
{
    return identity_key_has_kind(key.key, "Namespace") ? strrchr(key.key, '\n') + 1 : key.ns;
}

/* Only one part of the change parses it, and nothing reads it outside the engine. */
static bool may_stay_unparsed(const SourceFile *file)
{
    const FileSurvey *survey = &file->survey;
    if (!survey->skimmed || survey->may_hold_crds || survey->may_define_clusters ||
        !file->object_keys.count || entry_is_parsed(file->entry))
        return false;
    EACH (key, file->object_keys)
        if (identity_key_has_kind(key.key, "Secret") || !*home_of(key) ||
            !text_equal(home_of(key), home_of(file->object_keys.items[0])))
            return false;
    return true;
}

bool stays_unparsed(const Comparer *comparer, const SourceFile *file)
{
    const Transition *transition = comparer->transition;
    const Layout *layout = transition->layout;
    return transition->parses_late && !layout->has_roots && layout->clusters.count == 1 &&
           layout->clusters.items[0]->applied && may_stay_unparsed(file);
}

Rendered *unparsed_render(Comparer *comparer, const SourceFile *file)
{
    Arena *arena = comparer->arena;
    const Origin *origin = &file->entry->origin;
    UnparsedFile *unparsed = NEW(arena, UnparsedFile);
    *unparsed = (UnparsedFile){.file = file, .place.origin = origin};
    RESERVE(arena, &unparsed->manifests, file->object_keys.count);
    EACH (key, file->object_keys) {
        RenderedManifest *made = NEW(arena, RenderedManifest);
        *made = (RenderedManifest){.manifest = {.id = identity_of_key(arena, key.key, key.ns),
                                                .object.nearest = &unparsed->place,
                                                .position = (uint32_t)key_at.index,
                                                .siblings = &unparsed->manifests},
                                   .key = key.key,
                                   .file = origin->path};
        PUSH(arena, &unparsed->manifests, &made->manifest);
    }
    Rendered *rendered =
        rendered_new(arena, &comparer->transition->state->reader->renderer, file->entry->path);
    rendered->output.manifests = unparsed->manifests;
    comparer->has_unparsed = true;
    return rendered;
}

static bool is_as_skimmed(const RenderOutput *output, ObjectKeys keys)
{
    if (output->incomplete || output->manifests.count != keys.count)
        return false;
    EACH (manifest, output->manifests)
        if (!text_equal(rendered_manifest(manifest)->key, keys.items[manifest_at.index].key))
            return false;
    return true;
}

Manifests unparsed_parse_siblings(Inventory *inventory, Arena *arena, const Manifest *unparsed)
{
    Comparer *comparer = ((ClusterInventory *)inventory)->comparer;
    const SourceFile *file = ((const UnparsedFile *)unparsed->siblings)->file;
    Documents documents = entry_parse_into(arena, file->entry);
    pthread_mutex_lock(&comparer->lock);
    const Rendered *rendered =
        documents_render_parsed(arena, &comparer->transition->state->reader->renderer, file->entry,
                                documents, file->expectation);
    pthread_mutex_unlock(&comparer->lock);
    return is_as_skimmed(&rendered->output, file->object_keys) ? rendered->output.manifests
                                                               : (Manifests){0};
}
