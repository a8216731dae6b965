#include "base/archive.h"

#include "base/buffer.h"
#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { BLOCK = 512, GZIP_WINDOW = 16 + MAX_WBITS, CHUNK = 64 << 10, ZLIB_MEMORY = 8 };

typedef struct {
    char name[100], mode[8], owner[8], group[8], size[12], time[12], checksum[8], type;
    char link[100], magic[8], user_name[32], group_name[32], device[16], prefix[155], padding[12];
} TarHeader;

static size_t padded(size_t size)
{
    return (size + BLOCK - 1) / BLOCK * BLOCK;
}

/* `step` is inflate or deflate. `data` is NULL where that fails, or gives more than `room`. */
static Bytes pump(Arena *arena, z_stream *stream, int (*step)(z_stream *, int), int flush,
                  size_t room)
{
    Buffer out = buffer_new(arena);
    char *chunk = arena_bytes(arena, CHUNK);
    int state = Z_OK;
    while (state == Z_OK && out.length <= room) {
        stream->next_out = (Bytef *)chunk;
        stream->avail_out = CHUNK;
        state = step(stream, flush);
        buffer_add_bytes(&out, chunk, CHUNK - stream->avail_out);
    }
    return (Bytes){state == Z_STREAM_END && out.length <= room ? out.text : NULL, out.length};
}

static const char *field(Arena *arena, const char *text, size_t size)
{
    return text_slice(arena, text, strnlen(text, size));
}

/* A pax header holds lines such as "30 path=a/b". */
static const char *pax_path(Arena *arena, const char *records)
{
    const char *path = strstr(records, " path=");
    return path ? text_slice(arena, path + strlen(" path="), strcspn(path, "\n") - strlen(" path="))
                : NULL;
}

static bool read_tar(Arena *arena, Bytes tar, ArchiveFiles *files, Error *error)
{
    const char *long_name = NULL;
    for (size_t at = 0; at + BLOCK <= tar.length && tar.data[at];) {
        TarHeader header;
        memcpy(&header, tar.data + at, BLOCK);
        size_t size = strtoul(field(arena, header.size, sizeof(header.size)), NULL, 8);
        at += BLOCK;
        if (size > tar.length - at)
            return fail(error, "the archive is cut short");
        Bytes content = {text_slice(arena, tar.data + at, size), size};
        at += padded(size);
        const char *prefix = memcmp(header.magic, "ustar", sizeof("ustar")) == 0
                                 ? field(arena, header.prefix, sizeof(header.prefix))
                                 : "";
        const char *path =
            long_name ? path_clean(arena, long_name)
                      : path_join(arena, prefix, field(arena, header.name, sizeof(header.name)));
        long_name = header.type == 'L'   ? content.data
                    : header.type == 'x' ? pax_path(arena, content.data)
                                         : NULL;
        if ((header.type == '0' || !header.type) && !path_leaves(path))
            PUSH(arena, files, (ArchiveFile){path, content});
    }
    return true;
}

bool archive_read(Arena *arena, Bytes archive, size_t *room, ArchiveFiles *files, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)archive.data, .avail_in = (uInt)archive.length};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        out_of_memory();
    Arena *scratch = arena_new();
    Bytes tar = pump(scratch, &stream, inflate, Z_NO_FLUSH, *room);
    inflateEnd(&stream);
    bool is_read = tar.data ? read_tar(arena, tar, files, error)
                            : fail(error, tar.length > *room ? "the archive unpacks to too much"
                                                             : "it is no gzipped archive");
    *room -= tar.data ? tar.length : 0;
    arena_free(scratch);
    return is_read;
}

static void add_member(Buffer *tar, char type, const char *name, Bytes content)
{
    TarHeader header = {.mode = "0000644", .type = type, .magic = "ustar  "};
    memcpy(header.name, name, strnlen(name, sizeof(header.name)));
    snprintf(header.size, sizeof(header.size), "%011o", (unsigned)content.length);
    memset(header.checksum, ' ', sizeof(header.checksum));
    unsigned sum = 0;
    for (size_t i = 0; i < BLOCK; i++)
        sum += ((const unsigned char *)&header)[i];
    snprintf(header.checksum, sizeof(header.checksum), "%06o", sum & 0777777);
    buffer_add_bytes(tar, (const char *)&header, BLOCK);
    buffer_add_bytes(tar, content.data, content.length);
    buffer_repeat(tar, '\0', padded(content.length) - content.length);
}

Bytes archive_write(Arena *arena, const char *directory, ArchiveFiles files)
{
    Arena *scratch = arena_new();
    Buffer tar = buffer_new(scratch);
    EACH (file, files) {
        const char *name = text_concat(scratch, directory, "/", file.path);
        if (strlen(name) > sizeof(((TarHeader *)NULL)->name))
            add_member(&tar, 'L', "././@LongLink", (Bytes){name, strlen(name) + 1});
        add_member(&tar, '0', name, file.content);
    }
    buffer_repeat(&tar, '\0', 2 * (size_t)BLOCK);
    z_stream stream = {.next_in = (const Bytef *)tar.text, .avail_in = (uInt)tar.length};
    if (deflateInit2(&stream, Z_NO_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, ZLIB_MEMORY,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        out_of_memory();
    Bytes archive = pump(arena, &stream, deflate, Z_FINISH, SIZE_MAX);
    deflateEnd(&stream);
    arena_free(scratch);
    return archive;
}
