#include "base/process.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { STREAMS = 2, READ_END = 0, WRITE_END = 1, CHUNK = 16 << 10 };

/* Returns 0, or an errno. */
static int start(Arena *arena, Strings arguments, int pipes[STREAMS][2], pid_t *child)
{
    char **words = NEW_ARRAY(arena, char *, arguments.count + 1);
    for (size_t i = 0; i < arguments.count; i++)
        words[i] = text_copy(arena, arguments.items[i]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    for (int i = 0; i < STREAMS; i++)
        posix_spawn_file_actions_adddup2(&actions, pipes[i][WRITE_END], STDOUT_FILENO + i);
    int failure = posix_spawnp(child, arguments.items[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Reads both pipes at once, since a child that fills one of them would block. */
static void drain(int pipes[STREAMS][2], Buffer texts[STREAMS])
{
    struct pollfd ends[STREAMS] = {{pipes[0][READ_END], POLLIN, 0},
                                   {pipes[1][READ_END], POLLIN, 0}};
    while (ends[0].fd >= 0 || ends[1].fd >= 0) {
        if (poll(ends, STREAMS, -1) < 0)
            continue;
        for (int i = 0; i < STREAMS; i++) {
            char chunk[CHUNK];
            if (!ends[i].revents)
                continue;
            ssize_t length = read(ends[i].fd, chunk, sizeof chunk);
            if (length > 0)
                buffer_add_bytes(&texts[i], chunk, (size_t)length);
            else if (length == 0 || errno != EINTR)
                ends[i].fd = -1;
        }
    }
}

static void close_ends(int pipes[STREAMS][2], int end)
{
    for (int i = 0; i < STREAMS; i++)
        if (pipes[i][end] >= 0)
            close(pipes[i][end]);
}

bool process_run(Arena *arena, Strings arguments, Finished *finished, Error *error)
{
    int pipes[STREAMS][2] = {{-1, -1}, {-1, -1}}, failure = 0, status = 0;
    for (int i = 0; i < STREAMS && !failure; i++) {
        failure = pipe(pipes[i]) == 0 ? 0 : errno;
        fcntl(pipes[i][READ_END], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[i][WRITE_END], F_SETFD, FD_CLOEXEC);
    }
    pid_t child = 0;
    failure = failure ? failure : start(arena, arguments, pipes, &child);
    close_ends(pipes, WRITE_END);
    Buffer texts[STREAMS] = {buffer_new(arena), buffer_new(arena)};
    if (!failure)
        drain(pipes, texts);
    close_ends(pipes, READ_END);
    if (failure)
        return fail(error, "cannot run %s: %s", arguments.items[0], strerror(failure));
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    *finished = (Finished){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                           {texts[0].text, texts[0].length},
                           {texts[1].text, texts[1].length}};
    return true;
}
