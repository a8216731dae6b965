#include "base/process.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

/* A child's descriptors are its input, two pipes, and its files. */
enum {
    STREAMS = 2,
    DESCRIPTORS = 1 + STREAMS + PROGRAM_FILES,
    CHUNK = 64 << 10,
    NOT_STARTED = 127
};

typedef struct {
    int given[DESCRIPTORS]; /* what the child gets as each of its descriptors, or -1 */
    int read_ends[STREAMS];
    pid_t id;
} Child;

/* Held while a descriptor is open without FD_CLOEXEC, so that no other thread's child gets it. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

const char *process_find(Arena *arena, const char *name)
{
    const char *path = getenv("PATH");
    EACH (directory, text_split(arena, path ? path : "", ':')) {
        /* A relative directory would run a file of the repository that is being checked. */
        const char *file = text_concat(arena, directory, "/", name);
        struct stat status;
        if (*directory == '/' && stat(file, &status) == 0 && S_ISREG(status.st_mode) &&
            access(file, X_OK) == 0)
            return file;
    }
    return NULL;
}

static char **words_of(Arena *arena, Strings texts)
{
    char **words = NEW_ARRAY(arena, char *, texts.count + 1);
    for (size_t i = 0; i < texts.count; i++)
        words[i] = text_copy(arena, texts.items[i]);
    return words;
}

static Strings environment_with(Arena *arena, Strings edits)
{
    Strings all = {0};
    for (char **variable = environ; *variable; variable++) {
        bool is_edited = false;
        EACH (edit, edits)
            is_edited |= strncmp(*variable, edit, strcspn(edit, "=")) == 0 &&
                         (*variable)[strcspn(edit, "=")] == '=';
        if (!is_edited)
            PUSH(arena, &all, *variable);
    }
    EACH (edit, edits)
        if (strchr(edit, '='))
            PUSH(arena, &all, edit);
    return all;
}

/* Moves it above the child's own numbers, so that no dup2 overwrites it. */
static int set_aside(int descriptor)
{
    if (descriptor < 0)
        return -1;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, DESCRIPTORS);
    close(descriptor);
    return moved;
}

static int file_of(Bytes content)
{
    FILE *file = tmpfile();
    if (!file)
        return -1;
    bool written = fwrite(content.data, 1, content.length, file) == content.length &&
                   fseek(file, 0, SEEK_SET) == 0;
    int descriptor = written ? fcntl(fileno(file), F_DUPFD_CLOEXEC, DESCRIPTORS) : -1;
    fclose(file);
    return descriptor;
}

static bool open_descriptors(Child *child, const Program *program)
{
    bool opened = (child->given[0] = set_aside(open("/dev/null", O_RDONLY))) >= 0;
    for (int i = 0; i < STREAMS; i++) {
        int ends[2] = {-1, -1};
        opened = opened && pipe(ends) == 0;
        child->read_ends[i] = set_aside(ends[0]);
        child->given[1 + i] = set_aside(ends[1]);
    }
    for (int i = 0; i < PROGRAM_FILES; i++) {
        bool wanted = opened && program->files[i].data;
        child->given[1 + STREAMS + i] = wanted ? file_of(program->files[i]) : -1;
        opened = opened && (!wanted || child->given[1 + STREAMS + i] >= 0);
    }
    return opened;
}

_Noreturn static void become(const Child *child, const Program *program, const char *file,
                             char **arguments, char **environment)
{
    for (int i = 0; i < DESCRIPTORS; i++)
        if (child->given[i] >= 0)
            dup2(child->given[i], i);
    /* The limit on processor time also ends a child whose parent was killed. */
    if (program->seconds)
        setrlimit(RLIMIT_CPU, &(struct rlimit){program->seconds, program->seconds});
    if (program->memory)
        setrlimit(RLIMIT_DATA, &(struct rlimit){program->memory, program->memory});
    signal(SIGPIPE, SIG_DFL);
    execve(file, arguments, environment);
    _exit(NOT_STARTED);
}

/* Returns 0, or an errno. */
static int start(Arena *arena, const Program *program, const char *file, Child *child)
{
    char **arguments = words_of(arena, program->arguments);
    char **environment = words_of(arena, environment_with(arena, program->environment));
    pthread_mutex_lock(&starting);
    child->id = open_descriptors(child, program) ? fork() : -1;
    if (!child->id)
        become(child, program, file, arguments, environment);
    int failure = child->id < 0 ? errno : 0;
    for (int i = 0; i < DESCRIPTORS; i++)
        if (child->given[i] >= 0)
            close(child->given[i]);
    pthread_mutex_unlock(&starting);
    return failure;
}

/* Reads both pipes at once, since a child that fills one of them would block. Gives the limit that
 * was passed, or NULL. */
static const char *drain(const Child *child, const Program *program, Buffer texts[STREAMS])
{
    enum { TICK_MILLISECONDS = 250 };
    Arena *arena = texts[0].arena;
    struct pollfd ends[STREAMS] = {{child->read_ends[0], POLLIN, 0},
                                   {child->read_ends[1], POLLIN, 0}};
    char *chunk = arena_bytes(arena, CHUNK);
    for (time_t started = time(NULL); ends[0].fd >= 0 || ends[1].fd >= 0;) {
        if (program->seconds && time(NULL) - started > (time_t)program->seconds)
            return text_format(arena, "ran for more than %u seconds", program->seconds);
        if (program->output && texts[0].length + texts[1].length > program->output)
            return text_format(arena, "wrote more than %zu MiB", program->output >> 20);
        if (poll(ends, STREAMS, TICK_MILLISECONDS) <= 0)
            continue;
        for (int i = 0; i < STREAMS; i++) {
            if (!ends[i].revents)
                continue;
            ssize_t length = read(ends[i].fd, chunk, CHUNK);
            if (length > 0)
                buffer_add_bytes(&texts[i], chunk, (size_t)length);
            else if (length == 0 || errno != EINTR)
                ends[i].fd = -1;
        }
    }
    return NULL;
}

bool process_run_program(Arena *arena, const Program *program, Finished *finished, Error *error)
{
    const char *name = program->arguments.items[0], *file = process_find(arena, name);
    if (!file)
        return fail(error, "cannot run %s: it is not on PATH", name);
    Child child = {0};
    int failure = start(arena, program, file, &child), status = 0;
    Buffer texts[STREAMS] = {buffer_new(arena), buffer_new(arena)};
    const char *excess = failure ? NULL : drain(&child, program, texts);
    for (int i = 0; i < STREAMS; i++)
        if (child.read_ends[i] >= 0)
            close(child.read_ends[i]);
    if (failure)
        return fail(error, "cannot run %s: %s", name, strerror(failure));
    if (excess)
        kill(child.id, SIGKILL);
    while (waitpid(child.id, &status, 0) < 0 && errno == EINTR)
        continue;
    *finished = (Finished){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                           {texts[0].text, texts[0].length},
                           {texts[1].text, texts[1].length}};
    return !excess || fail(error, "%s %s, and was ended", name, excess);
}

bool process_run(Arena *arena, Strings arguments, Finished *finished, Error *error)
{
    return process_run_program(arena, &(Program){.arguments = arguments}, finished, error);
}
