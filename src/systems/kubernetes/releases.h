/* The releases of Kubernetes that a cluster may run: the one that the user named, or else all from
 * the default to the newest. The oldest of them gives the defaults and the warnings. What only some
 * of them deny is a warning that names the release that decides. */
#ifndef SYSTEMS_KUBERNETES_RELEASES_H
#define SYSTEMS_KUBERNETES_RELEASES_H

#include "engine/request.h"
#include "kube/decode.h"

/* Minor numbers, both included. There are none where `first` is above `last`. */
typedef struct {
    int first, last;
} Releases;

Releases cluster_releases(const Cluster *cluster);
/* The oldest of them. */
int api_release(const Cluster *cluster);
Decoder cluster_decoder(const Cluster *cluster, Arena *arena);

/* Those of `releases` from `since` to `until`. */
Releases releases_within(Releases releases, int since, int until);
Releases releases_since(const Cluster *cluster, int since);
Releases releases_before(const Cluster *cluster, int release);

static inline bool releases_exist(Releases releases)
{
    return releases.first <= releases.last;
}

bool releases_are_all(const Cluster *cluster, Releases releases);
/* Has no words where `releases` are all that the cluster may run. */
Proviso releases_proviso(Cluster *cluster, Releases releases);
/* What is denied until the caller puts the result back, with request_set_proviso, is denied by
 * `releases` alone. They must exist. */
Proviso request_limit_to(Request *req, Releases releases);

#endif
