/* The live objects that a check of the rendered ones needs. Each line is a namespace, or "-" for
 * none, and then either resources to list or RESOURCE/NAME pairs. Manifests may come from
 * a stranger, so no word of theirs gets in unless it can only be a name, and never a Secret's. */
#include "generated/facts/live_queries.h"
#include "kube/kind.h"
#include "report/formats.h"

#include "kube/pod_spec.h"
#include "kube/references.h"
#include "report/queries.h"
#include <ctype.h>

#define LOWER "abcdefghijklmnopqrstuvwxyz0123456789"

enum { MOST_NAMES_A_LINE = 100 };

typedef struct {
    Arena *arena;
    Map listed; /* a set of resources */
    Map named;  /* for each namespace, a set of RESOURCE/NAME */
} Needs;

static bool is_word(const char *text, const char *allowed)
{
    return isalnum((unsigned char)*text) && !text[strspn(text, allowed)] &&
           !text_ends_with(text, ".");
}

static Map *names_in(Needs *needs, const char *ns)
{
    return map_ensure(needs->arena, &needs->named, *ns ? ns : "-", sizeof(Map));
}

static void need(Needs *needs, const char *ns, const char *resource, const char *name)
{
    if (!map_get(&needs->listed, resource) &&
        is_word(name, LOWER "ABCDEFGHIJKLMNOPQRSTUVWXYZ-._:@"))
        map_add(needs->arena, names_in(needs, ns), text_concat(needs->arena, resource, "/", name));
}

/* As the tools that write CRDs do. A wrong guess only leaves the CRD out, which a check says. */
static const char *likely_plural(Arena *arena, const char *singular)
{
    size_t length = strlen(singular);
    if (length > 1 && singular[length - 1] == 'y' && !strchr("aeiou", singular[length - 2]))
        return text_format(arena, "%.*sies", (int)length - 1, singular);
    bool hissing = strchr("sxz", singular[length - 1]) || text_ends_with(singular, "ch") ||
                   text_ends_with(singular, "sh");
    return text_concat(arena, singular, hissing ? "es" : "s", "");
}

const char *queries_resource_of(Arena *arena, Identity id)
{
    const char *group = api_group(arena, id.api_version), *plural = kind_plural(id.group_kind);
    return text_concat(arena, plural ? plural : text_lower(arena, id.kind), *group ? "." : "",
                       group);
}

static void need_object(Needs *needs, Identity id)
{
    Arena *arena = needs->arena;
    const char *group = api_group(arena, id.api_version), *kind = text_lower(arena, id.kind);
    const char *plural = kind_plural(id.group_kind);
    if (*id.ns && !is_word(id.ns, LOWER "-"))
        return;
    if (*id.ns) {
        names_in(needs, id.ns);
        need(needs, "", "namespaces", id.ns);
    }
    if (plural && !text_equal(plural, "secrets")) {
        need(needs, id.ns, queries_resource_of(arena, id), id.name);
    } else if (!plural && is_word(kind, LOWER) && is_word(group, LOWER "-.") &&
               strchr(group, '.')) {
        need(needs, id.ns, queries_resource_of(arena, id), id.name);
        need(needs, "", "customresourcedefinitions.apiextensions.k8s.io",
             text_concat(arena, likely_plural(arena, kind), ".", group));
    }
}

/* A target that is in the cluster alone would otherwise look like a mistake. */
static void need_targets(Needs *needs, const Manifest *manifest)
{
    EACH (reference,
          references_of(needs->arena, no_own_references, manifest->id, manifest->object)) {
        const char *plural = kind_plural(reference.kind), *group = strchr(reference.kind, '.');
        if (plural && !text_equal(plural, "secrets") &&
            (!*reference.ns || text_equal(reference.ns, manifest->id.ns)) &&
            is_word(manifest->id.ns, LOWER "-"))
            need(needs, reference.ns, text_concat(needs->arena, plural, group ? group : "", ""),
                 node_text(reference.name));
    }
}

static void write_rows(ReportOutput *out, const char *ns, Node rows)
{
    EACH_ITEM (row, rows) {
        output_add(out, ns);
        EACH_ITEM (resource, row)
            output_format(out, " %s", node_text(resource));
        output_add(out, "\n");
    }
}

static void write_set(ReportOutput *out, const char *ns, const Map *set)
{
    EACH (each, set->entries) {
        size_t next = each_at.index + 1;
        output_format(out, "%s %s%s", each_at.index % MOST_NAMES_A_LINE ? "" : ns, each.key,
                      next % MOST_NAMES_A_LINE && next < set->entries.count ? "" : "\n");
    }
}

void queries_write(ReportOutput *out, Manifests manifests)
{
    Needs needs = {.arena = out->scratch};
    Node namespaced = node_get(facts_live_queries(), "/namespaced");
    Node cluster_wide = node_get(facts_live_queries(), "/cluster");
    const Node tables[] = {namespaced, cluster_wide};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        EACH_ITEM (row, tables[i])
            EACH_ITEM (resource, row)
                map_put(needs.arena, &needs.listed, node_text(resource), &needs);
    bool has_workloads = false;
    EACH (manifest, manifests) {
        need_object(&needs, manifest->id);
        need_targets(&needs, manifest);
        has_workloads |= pod_template_path(manifest->id.group_kind) != NULL;
    }
    if (manifests.count)
        write_rows(out, "-", cluster_wide);
    if (has_workloads)
        output_add(out, "- nodes\n");
    EACH (ns, needs.named.entries) {
        if (!text_equal(ns.key, "-"))
            write_rows(out, ns.key, namespaced);
        write_set(out, ns.key, ns.value);
    }
}

void write_queries(ReportOutput *out, const Report *report)
{
    Manifests all = {0};
    EACH (cluster, report->rendering->clusters)
        EACH (manifest, cluster.objects)
            PUSH(out->scratch, &all, manifest);
    queries_write(out, all);
}
