#include "systems/kubernetes/releases.h"

Releases cluster_releases(const Cluster *cluster)
{
    const Settings *settings = cluster_settings(cluster);
    return (Releases){settings->kube_minor, settings->kube_newest_minor};
}

int api_release(const Cluster *cluster)
{
    return cluster_releases(cluster).first;
}

Decoder cluster_decoder(const Cluster *cluster, Arena *arena)
{
    Releases releases = cluster_releases(cluster);
    return (Decoder){.arena = arena, .release = releases.first, .newest = releases.last};
}

Releases releases_within(Releases releases, int since, int until)
{
    return (Releases){since > releases.first ? since : releases.first,
                      until < releases.last ? until : releases.last};
}

Releases releases_since(const Cluster *cluster, int since)
{
    return releases_within(cluster_releases(cluster), since, RELEASE_NEVER);
}

Releases releases_before(const Cluster *cluster, int release)
{
    return releases_within(cluster_releases(cluster), 0, release - 1);
}

bool releases_are_all(const Cluster *cluster, Releases releases)
{
    Releases all = cluster_releases(cluster);
    return releases.first == all.first && releases.last == all.last;
}

static const char *words_for(Arena *arena, Releases all, Releases some)
{
    if (some.first == all.first)
        return text_format(arena, "before Kubernetes 1.%d", some.last + 1);
    if (some.last == all.last)
        return text_format(arena, "from Kubernetes 1.%d on", some.first);
    return some.first == some.last
               ? text_format(arena, "by Kubernetes 1.%d", some.first)
               : text_format(arena, "by Kubernetes 1.%d to 1.%d", some.first, some.last);
}

/* The words are kept, since validation asks for them far more often than it finds a fault. */
Proviso releases_proviso(Cluster *cluster, Releases releases)
{
    enum { MOST = RELEASE_NEWEST - RELEASE_DEFAULT + 1 };
    static const char key = 0;
    if (releases_are_all(cluster, releases))
        return (Proviso){0};
    Releases all = cluster_releases(cluster);
    Proviso(*known)[MOST] = cluster_state(cluster, &key, sizeof(Proviso[MOST][MOST]));
    Proviso *proviso = &known[releases.first - all.first][releases.last - all.first];
    if (!proviso->words)
        *proviso = (Proviso){words_for(cluster_arena(cluster), all, releases),
                             "name the cluster's release, with --kube-version or the config's "
                             "kubeVersion, to be sure"};
    return *proviso;
}

Proviso request_limit_to(Request *req, Releases releases)
{
    return request_set_proviso(req, releases_proviso(req->cluster, releases));
}
