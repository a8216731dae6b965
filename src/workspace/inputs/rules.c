/* Whether the config's clusters apply to an input. */
#include "workspace/inputs/internal.h"

LayoutRules rules_for_repository(const Workspace *workspace)
{
    EACH (cluster, workspace->selection->clusters)
        if (cluster.paths.count)
            return (LayoutRules){.configured_at = ""};
    return (LayoutRules){0};
}

static bool has_configured_files(const Workspace *workspace, const Input *input, const char *start)
{
    EACH (cluster, workspace->selection->clusters) {
        EACH (path, cluster.paths) {
            const char *joined = path_join(workspace->arena, start, path);
            EACH (change, input->step.changes)
                if (path_within(change.after->path, joined))
                    return true;
        }
    }
    return false;
}

LayoutRules rules_for_input(const Workspace *workspace, const Input *input)
{
    const Selection *selection = workspace->selection;
    LayoutRules rules = {.partial = !input->whole};
    if (input->at_home && has_configured_files(workspace, input, "")) {
        rules.configured_at = "";
        return rules;
    }
    /* What is piped in, or lies elsewhere, is meant for the cluster that the user names. */
    EACH (cluster, selection->clusters)
        if (selection->cluster && text_equal(selection->cluster, cluster.name))
            rules.only_name = cluster.name;
    return rules;
}

LayoutRules rules_for_old_input(const Workspace *workspace, const Input *old,
                                const LayoutRules *new)
{
    /* One directory may be another checkout of the same repository. */
    if (new->configured_at && old->directory &&has_configured_files(workspace, old, old->directory))
        return (LayoutRules){.configured_at = old->directory, .partial = !old->whole};
    return rules_for_input(workspace, old);
}
