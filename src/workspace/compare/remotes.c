#include "render/helm/chart.h"
#include "workspace/compare/delta.h"

static void ask_in(Comparer *comparer, const Layout *layout,
                   RenderRequest (*request)(const Comparer *, const Root *))
{
    Renderer *renderer = &comparer->transition->state->reader->renderer;
    EACH (cluster, layout->clusters) {
        EACH (root, cluster->applied && cluster->wanted ? cluster->roots : (Roots){0}) {
            if (!is_selected(comparer, root->path) &&
                !(root->defined_in && is_selected(comparer, root->defined_in)))
                continue;
            const Rendered *preview =
                renders_take(request(comparer, root_in_mode(comparer->arena, root, ROOT_PREVIEW)));
            EACH (anchor, preview->output.anchors)
                EACH (trait, anchor.traits)
                    if (text_starts_with(trait, TRAIT_API))
                        ask_for_schema(comparer->arena, renderer, trait + strlen(TRAIT_API));
        }
    }
}

void ask_for_remotes(Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    ask_in(comparer, transition->layout, request_after);
    if (transition->old_layout)
        ask_in(comparer, transition->old_layout, request_before);
}
