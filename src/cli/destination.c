#include "cli/destination.h"

#include "source/git/repository.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };

struct Destination {
    preadmit_sink sink;
    const char *name;
    int descriptor;
    int failure;        /* the errno of the first write that failed */
    const char *target; /* what the draft becomes */
    char *volatile draft;
    Destination *next;
};

/* Those with a draft, for the signal handler. */
static Destination *volatile drafted;

void destinations_discard(void)
{
    for (const Destination *each = drafted; each; each = each->next)
        if (each->draft)
            unlink(each->draft);
    drafted = NULL;
}

static void die_of(int number)
{
    destinations_discard();
    raise(number);
}

void destinations_guard(void)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction before, action = {.sa_handler = die_of, .sa_flags = (int)SA_RESETHAND};
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal[i], &action, NULL);
    }
    /* These two become failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* For when memory runs out. */
    atexit(destinations_discard);
}

static bool write_all(void *context, const char *bytes, size_t length)
{
    Destination *destination = context;
    while (length && !destination->failure) {
        ssize_t written = write(destination->descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            destination->failure = errno;
        }
    }
    return !destination->failure;
}

static bool wants_color(const Invocation *call, int descriptor)
{
    if (call->color && !text_equal(call->color, "auto"))
        return text_equal(call->color, "always");
    const char *refused = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refused && *refused) && !(terminal && text_equal(terminal, "dumb")) &&
           isatty(descriptor);
}

static Destination *on_descriptor(const Invocation *call, const char *name, int descriptor)
{
    Destination *destination = NEW(call->arena, Destination);
    unsigned style = call->style | (wants_color(call, descriptor) ? PREADMIT_COLOR : 0);
    *destination = (Destination){
        .sink = {write_all, destination, style}, .name = name, .descriptor = descriptor};
    return destination;
}

static const char *beside(Arena *arena, const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return text_format(arena, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
}

/* The file is replaced, not a link to it. realpath would refuse one that does not exist yet. */
static const char *follow_links(Arena *arena, const char *path)
{
    char *link = arena_bytes(arena, LONGEST_LINK);
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(path, link, LONGEST_LINK)) > 0; i++) {
        const char *to = text_slice(arena, link, (size_t)length);
        path = *to == '/' ? to : beside(arena, path, to);
    }
    return path;
}

static mode_t usual_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static Destination *open_draft(const Invocation *call, const char *path, mode_t mode)
{
    const char *target = follow_links(call->arena, path);
    char *draft = text_copy(call->arena, beside(call->arena, target, ".preadmit-XXXXXX"));
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int descriptor = mkstemp(draft);
    Destination *destination = descriptor < 0 ? NULL : on_descriptor(call, path, descriptor);
    if (destination) {
        fchmod(descriptor, mode);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        destination->target = target;
        destination->draft = draft;
        destination->next = drafted;
        drafted = destination;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return destination;
}

static bool is_an_input(const Invocation *call, const struct stat *file)
{
    struct stat input;
    EACH (path, call->inputs)
        if (stat(path, &input) == 0 && input.st_dev == file->st_dev && input.st_ino == file->st_ino)
            return true;
    return false;
}

static bool is_drafted(const char *path)
{
    for (const Destination *each = drafted; each; each = each->next)
        if (text_equal(each->name, path))
            return true;
    return false;
}

Destination *destination_open(const Invocation *call, const char *path)
{
    if (!path || text_equal(path, "/dev/stdout"))
        return on_descriptor(call, "standard output", STDOUT_FILENO);
    if (text_equal(path, "/dev/stderr"))
        return destination_stderr(call);
    const char *link = repository_link_towards(call->arena, path);
    if (link) {
        complain("%s is not written, because %s is a symbolic link that git tracks, and may lead "
                 "anywhere: write to another file",
                 path, link);
        return NULL;
    }
    struct stat status;
    bool exists = stat(path, &status) == 0, absent = !exists && errno == ENOENT;
    if (is_drafted(path) || (exists && S_ISREG(status.st_mode) && is_an_input(call, &status))) {
        complain("%s is %s, and would be lost: write to another file", path,
                 is_drafted(path) ? "named for two reports" : "also read");
        return NULL;
    }
    if (exists && S_ISREG(status.st_mode))
        preadmit_options_set(call->options, "overwrites", path, NULL);

    Destination *destination = NULL;
    if (exists && !S_ISREG(status.st_mode)) {
        /* A device or a pipe cannot be replaced. */
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        destination = descriptor < 0 ? NULL : on_descriptor(call, path, descriptor);
    } else if (absent || (exists && access(path, W_OK) == 0)) {
        destination = open_draft(call, path, exists ? status.st_mode & 0777 : usual_mode());
    }
    if (!destination)
        complain("cannot write %s: %s", path, strerror(errno));
    return destination;
}

Destination *destination_stderr(const Invocation *call)
{
    return on_descriptor(call, "standard error", STDERR_FILENO);
}

const preadmit_sink *destination_sink(Destination *destination)
{
    return &destination->sink;
}

bool destination_write(Destination *destination, const char *text)
{
    return write_all(destination, text, strlen(text));
}

bool destination_commit(Destination *destination)
{
    if (destination->draft && !destination->failure) {
        if (close(destination->descriptor) != 0 ||
            rename(destination->draft, destination->target) != 0)
            destination->failure = errno;
        else
            destination->draft = NULL;
    }
    /* Whoever closes a pipe, as `head` does, has seen enough. */
    if (destination->failure && destination->failure != EPIPE)
        complain("cannot write %s: %s", destination->name, strerror(destination->failure));
    return !destination->failure;
}

bool destination_conclude(Destination *destination, preadmit_error *error)
{
    if (error && !destination->failure)
        return complain_of(error);
    preadmit_error_free(error);
    return destination_commit(destination);
}

Status deliver_text(const Invocation *call, const char *text)
{
    Destination *destination = destination_open(call, call->main.path);
    if (!destination)
        return STATUS_TROUBLE;
    destination_write(destination, text);
    return destination_commit(destination) ? STATUS_PASSED : STATUS_TROUBLE;
}
