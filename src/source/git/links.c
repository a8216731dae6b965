/* Symbolic links that came with a commit. */
#include "base/path.h"
#include "source/disk.h"
#include "source/git/internal.h"

#include <limits.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Where git cannot be asked, a link in a repository counts as tracked. */
static bool is_tracked(Arena *arena, const char *link)
{
    const char *root = repository_locate(arena, path_parent(arena, link));
    const char *below = root ? path_below(link, root) : NULL;
    if (!below)
        return false;
    Error error = {.arena = arena};
    Repository *repository = repository_open(arena, root, &error);
    const Index *index = repository ? repository_index(repository, &error) : NULL;
    return !index || map_get(&index->by_path, below);
}

const char *repository_link_towards(Arena *arena, const char *path)
{
    const char *reached = *path == '/' ? "/" : disk_real_path(arena, ".");
    char target[PATH_MAX];
    for (int links = 0; *(path += strspn(path, "/")) && links < MOST_LINKS;) {
        size_t name_length = strcspn(path, "/");
        const char *next = path_join(arena, reached, text_slice(arena, path, name_length));
        ssize_t length = readlink(next, target, sizeof(target));
        path += name_length;
        if (length <= 0) {
            reached = next;
            continue;
        }
        if (is_tracked(arena, next))
            return next;
        path = text_concat(arena, text_slice(arena, target, (size_t)length), "/", path);
        reached = *target == '/' ? "/" : reached;
        links++;
    }
    return NULL;
}
