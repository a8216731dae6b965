#include "triage/baseline.h"

#include "doc/read.h"
#include "findings/finding.h"

#define REMAKE "make it anew with `preadmit baseline`"

bool baseline_read(Arena *arena, const char *path, Bytes text, Map *accepted, Error *error)
{
    Documents documents =
        read_documents(arena, arena_copy(arena, &(Origin){.path = path}, sizeof(Origin)), text);
    Document file = documents.count ? documents.items[0] : (Document){0};
    if (file.problem)
        return fail(error, "%s: %s; " REMAKE, location_text(arena, file.problem_at), file.problem);
    int64_t version = node_int(node_get(file.root, "/version"), 0);
    Node findings = node_get(file.root, "/findings");
    if (version > BASELINE_VERSION)
        return fail(error,
                    "%s is a baseline of version %lld, and this preadmit reads version %d: "
                    "upgrade it",
                    path, (long long)version, BASELINE_VERSION);
    if (version < 1 || !node_is_list(findings))
        return fail(error, "%s is no baseline: it lacks `version` or `findings`; " REMAKE, path);
    EACH_ITEM (finding, findings) {
        Node fingerprint = node_get(finding, "/fingerprint");
        if (!node_is_string(fingerprint))
            return fail(error, "%s: this finding has no fingerprint; " REMAKE,
                        location_text(arena, node_location(finding)));
        map_put(arena, accepted, node_text(fingerprint), path);
    }
    return true;
}
