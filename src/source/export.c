#include "source/export.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Links to directories can make a small tree stand for an endless one. */
enum { MOST_LEVELS = 64, MOST_ENTRIES = 100000, OPEN_DIRECTORIES = 16 };

typedef struct {
    ExportLookup lookup;
    size_t entries;
    Error *error;
} Export;

static int remove_one(const char *location, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(location);
}

static void remove_directory(void *location)
{
    nftw(location, remove_one, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

static bool fail_to_write(Error *error, const char *location)
{
    return fail(error, "cannot write %s: %s", location, strerror(errno));
}

const char *export_directory(Arena *arena, Error *error)
{
    const char *parent = getenv("TMPDIR");
    char *location = path_join(arena, parent && *parent ? parent : "/tmp", "preadmit-XXXXXX");
    if (!mkdtemp(location)) {
        fail_to_write(error, location);
        return NULL;
    }
    arena_defer(arena, remove_directory, location);
    return location;
}

bool export_text(const char *location, Bytes text, Error *error)
{
    FILE *file = fopen(location, "wbx");
    if (!file)
        return fail_to_write(error, location);
    bool written = fwrite(text.data, 1, text.length, file) == text.length;
    return (fclose(file) == 0 && written) || fail_to_write(error, location);
}

static bool export_entry(Export *export, const Entry *entry, const char *location, size_t depth)
{
    if (entry->kind == ENTRY_LINK)
        entry = export->lookup.find(export->lookup.context, entry->path);
    if (!entry || entry->kind == ENTRY_SUBMODULE)
        return true;
    if (depth > MOST_LEVELS || ++export->entries > MOST_ENTRIES)
        return fail(export->error, "it has more than %d files, or directories %d levels deep",
                    MOST_ENTRIES, MOST_LEVELS);
    Arena *scratch = arena_new();
    bool done;
    if (entry->kind == ENTRY_FILE) {
        Error cause = {.arena = scratch};
        Bytes text = entry_bytes(scratch, entry, &cause);
        done = text.data ? export_text(location, text, export->error)
                         : fail(export->error, "%s cannot be read: %s", entry->origin.path,
                                cause.message);
    } else {
        done = mkdir(location, S_IRWXU) == 0 || fail_to_write(export->error, location);
        Listing children = entry_list(entry);
        for (size_t i = 0; done && i < children.count; i++)
            done = export_entry(export, children.items[i],
                                path_join(scratch, location, children.items[i]->name), depth + 1);
    }
    arena_free(scratch);
    return done;
}

bool export_tree(const Entry *directory, const char *location, ExportLookup lookup, Error *error)
{
    return export_entry(&(Export){.lookup = lookup, .error = error}, directory, location, 0);
}
