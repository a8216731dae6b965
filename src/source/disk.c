#define _DEFAULT_SOURCE /* NOLINT: for the type of a directory's entry */
#include "source/disk.h"

#include "source/tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Store store;
    const char *directory;
} DiskStore;

static const char *location_of(Arena *arena, const TreeEntry *entry)
{
    return text_concat(arena, ((const DiskStore *)entry->store)->directory, "/", entry->entry.path);
}

static Bytes fail_as_errno(Error *error)
{
    fail(error, "%s", text_lower(error->arena, strerror(errno)));
    return (Bytes){0};
}

bool fail_too_large(Error *error)
{
    return fail(error, "it is larger than %d MiB", READ_MAX_BYTES >> 20);
}

/* With `expected` right, this takes one call of read. */
static Bytes read_to_end(Arena *arena, int descriptor, size_t expected, Error *error)
{
    enum { FIRST_GUESS = 1 << 16 };
    size_t length = 0, capacity = expected ? expected + 1 : FIRST_GUESS;
    char *text = arena_bytes(arena, capacity);
    for (ssize_t got = 1; got && (!expected || length != expected);) {
        if (length > READ_MAX_BYTES) {
            fail_too_large(error);
            return (Bytes){0};
        }
        if (length == capacity)
            text = memcpy(arena_bytes(arena, capacity *= 2), text, length);
        got = read(descriptor, text + length, capacity - length);
        if (got < 0 && errno != EINTR)
            return fail_as_errno(error);
        length += got > 0 ? (size_t)got : 0;
    }
    text[length] = '\0';
    return (Bytes){text, length};
}

Bytes disk_read_all(Arena *arena, int descriptor, Error *error)
{
    return read_to_end(arena, descriptor, 0, error);
}

static Bytes read_link(Arena *arena, const char *location, Error *error)
{
    char target[PATH_MAX];
    ssize_t length = readlink(location, target, sizeof(target));
    if (length < 0)
        return fail_as_errno(error);
    return (Bytes){text_slice(arena, target, (size_t)length), (size_t)length};
}

static Bytes read_entry(const TreeEntry *entry, Arena *arena, Error *error)
{
    const char *location = location_of(arena, entry);
    if (entry->entry.kind == ENTRY_LINK)
        return read_link(arena, location, error);
    /* Without O_NONBLOCK, opening a FIFO waits for a writer. */
    int descriptor = open(location, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_as_errno(error);
    Bytes text = {0};
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        fail_as_errno(error);
    else if (!S_ISREG(status.st_mode))
        fail(error, "it is %s", S_ISFIFO(status.st_mode) ? "a FIFO" : "not a regular file");
    else if (status.st_size > READ_MAX_BYTES)
        fail_too_large(error);
    else
        text = read_to_end(arena, descriptor, (size_t)status.st_size, error);
    close(descriptor);
    return text;
}

static EntryKind kind_in(DIR *stream, const struct dirent *found)
{
    struct stat status;
    if (found->d_type == DT_REG)
        return ENTRY_FILE;
    if (fstatat(dirfd(stream), found->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return ENTRY_FILE; /* reading it will name the cause */
    return S_ISDIR(status.st_mode)   ? ENTRY_DIRECTORY
           : S_ISLNK(status.st_mode) ? ENTRY_LINK
                                     : ENTRY_FILE;
}

static void list_directory(TreeEntry *directory)
{
    Arena *scratch = arena_new();
    Error error = {.arena = scratch};
    TreeEntries children = {0};
    DIR *stream = opendir(location_of(scratch, directory));
    if (stream) {
        for (const struct dirent *found; (found = readdir(stream));)
            if (!TEXT_IS_ONE_OF(found->d_name, ".", "..", ".git"))
                PUSH(scratch, &children,
                     tree_new(directory->store, directory->entry.path, found->d_name,
                              kind_in(stream, found)));
        closedir(stream);
    } else {
        fail_as_errno(&error);
    }
    tree_fill(directory, children);
    directory->problem = error.message ? text_copy(directory->arena, error.message) : NULL;
    arena_free(scratch);
}

Store *disk_store(Arena *arena, const char *directory, const char *shown)
{
    DiskStore *own = NEW(arena, DiskStore);
    *own = (DiskStore){{text_copy(arena, shown), read_entry, .list = list_directory},
                       text_copy(arena, path_shown(directory))};
    return &own->store;
}

Snapshot *snapshot_of_directory(Arena *arena, const char *directory)
{
    return tree_snapshot(arena,
                         tree_new(disk_store(arena, directory, ""), "", "", ENTRY_DIRECTORY));
}

Snapshot *snapshot_of_open_directory(Arena *arena, const char *directory, const char *shown)
{
    Snapshot *snapshot = tree_snapshot(
        arena, tree_new(disk_store(arena, directory, shown), "", "", ENTRY_DIRECTORY));
    snapshot->open_above = true;
    return snapshot;
}

const char *disk_real_path(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    char *existing = text_copy(arena, path);
    size_t length = strlen(path);
    while (!realpath(path_shown(existing), real)) {
        if (!length)
            return path_clean(arena, path);
        while (--length && existing[length - 1] != '/')
            continue;
        existing[length] = '\0';
    }
    return path_join(arena, real, path + length);
}

bool disk_is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Bytes disk_read_file(Arena *arena, const char *path, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        fail(error, "%s", strerror(errno));
        return (Bytes){0};
    }
    fcntl(descriptor, F_SETFL, 0);
    struct stat status;
    bool has_size = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                    status.st_size <= READ_MAX_BYTES;
    Bytes text = read_to_end(arena, descriptor, has_size ? (size_t)status.st_size : 0, error);
    close(descriptor);
    return text;
}
