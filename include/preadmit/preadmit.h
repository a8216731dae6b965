/* libpreadmit: predicts, with no cluster, what Kubernetes does with a change to its manifests.
 *
 * Ownership: what a function returns through a pointer that is not const is the caller's, to pass
 * to the matching _free, which takes NULL too. A const result is borrowed from the
 * argument that it came from. Arguments are copied, unless a function says otherwise.
 *
 * Errors: a function that can fail returns NULL or false and, unless `error` is NULL, sets
 * `*error`. A bad manifest is no error but a finding.
 *
 * The library never prints, and exits only when memory runs out. Each object is for one thread at
 * a time. Options and formats go by name, so later releases add them without a new interface.
 *
 * The library works in the C locale, whatever the program's is. It switches the calling thread
 * alone, and switches back before it returns or calls a function of yours.
 *
 * The library initialises libgit2 when it opens a repository, and shuts it down when the result is
 * freed. Unless libgit2 was already initialised, it also sets options of libgit2 that hold for the
 * whole process: it allows four repository extensions, and turns off the object cache and strict
 * hash verification. A program that uses libgit2 too should call git_libgit2_init first. Where
 * git's config has `safe.directory = *` and the repository is another user's, the library turns
 * libgit2's owner validation off while it opens that, and then on. */
#ifndef PREADMIT_H
#define PREADMIT_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PREADMIT_API __attribute__((visibility("default")))

/* As "MAJOR.MINOR.PATCH". */
PREADMIT_API const char *preadmit_version(void);

/* Errors */

typedef struct preadmit_error preadmit_error;

/* Later releases may add codes. */
typedef enum {
    PREADMIT_OK,           /* the code of no error */
    PREADMIT_BAD_ARGUMENT, /* an unknown option, format or rule; a bad value; options that clash */
    PREADMIT_BAD_CONFIG,   /* the config is invalid, or cannot be read */
    PREADMIT_BAD_BASELINE, /* the baseline is invalid, or cannot be read */
    PREADMIT_CANNOT_READ,  /* a path, repository, revision or cluster is missing or unreadable */
    PREADMIT_CANNOT_WRITE, /* the sink gave up */
} preadmit_code;

/* PREADMIT_OK for NULL. */
PREADMIT_API preadmit_code preadmit_error_code(const preadmit_error *error);
/* For people: its wording may change. */
PREADMIT_API const char *preadmit_error_message(const preadmit_error *error);
PREADMIT_API void preadmit_error_free(preadmit_error *error);

/* Options */

typedef struct preadmit_options preadmit_options;

PREADMIT_API preadmit_options *preadmit_options_new(void);
/* `name` is one of these:
 * - a flag of `preadmit check` or `audit` without its dashes, except those that direct the output;
 * - "path" or "range", for the operands of those commands;
 * - "directory", where relative paths and the search for the repository start. The default is the
 *   working directory.
 * - "overwrites", a file that the caller is going to replace. The run fails if that is an input.
 * - "no-objects", a switch that gives up the format "objects". A check of very many files then
 *   needs less memory.
 * A switch takes "true" or "false". A repeatable option gains one more value. */
PREADMIT_API bool preadmit_options_set(preadmit_options *options, const char *name,
                                       const char *value, preadmit_error **error);
PREADMIT_API void preadmit_options_free(preadmit_options *options);

/* Predictions */

typedef struct preadmit_prediction preadmit_prediction;

/* The result does not borrow from `options`. */
PREADMIT_API preadmit_prediction *preadmit_check(const preadmit_options *options,
                                                 preadmit_error **error);
/* Stops before admission: the result has the new state's objects and clusters, and the findings
 * of reading them. */
PREADMIT_API preadmit_prediction *preadmit_render(const preadmit_options *options,
                                                  preadmit_error **error);
/* The same for the whole repository, with its roots gathered into clusters. */
PREADMIT_API preadmit_prediction *preadmit_discover(const preadmit_options *options,
                                                    preadmit_error **error);

/* Reads what `queries` name, in the format of that name, from a cluster. It sets `*objects` to
 * their YAML, and `*unread` to a line "NAMESPACE RESOURCE" for each that it may not read. The
 * library copies both. False ends the run. */
typedef bool preadmit_read_cluster(void *context, const char *queries, const char **objects,
                                   const char **unread);
/* What applying every manifest does to one cluster, as the option "live" has it, or else as `read`
 * gives it. */
PREADMIT_API preadmit_prediction *preadmit_plan(const preadmit_options *options,
                                                preadmit_read_cluster *read, void *context,
                                                preadmit_error **error);
/* Whether no finding is at or above the option "fail-on" and, under "strict", no changed file is
 * partial or skipped. */
PREADMIT_API bool preadmit_prediction_passes(const preadmit_prediction *prediction);
PREADMIT_API void preadmit_prediction_free(preadmit_prediction *prediction);

/* Findings. The "json" format has all else that is known of them. */

typedef struct preadmit_finding preadmit_finding;
typedef enum { PREADMIT_NOTE, PREADMIT_WARNING, PREADMIT_ERROR } preadmit_level;

/* In the order of the reports; NULL past the last. */
PREADMIT_API const preadmit_finding *preadmit_finding_at(const preadmit_prediction *prediction,
                                                         size_t index);
PREADMIT_API preadmit_level preadmit_finding_level(const preadmit_finding *finding);
PREADMIT_API const char *preadmit_finding_rule(const preadmit_finding *finding);
PREADMIT_API const char *preadmit_finding_message(const preadmit_finding *finding);
PREADMIT_API const char *preadmit_finding_fix(const preadmit_finding *finding);
/* "" for a finding that has no place. Lines and columns count from 1, columns in code points. */
PREADMIT_API const char *preadmit_finding_file(const preadmit_finding *finding);
PREADMIT_API unsigned preadmit_finding_line(const preadmit_finding *finding);
PREADMIT_API unsigned preadmit_finding_column(const preadmit_finding *finding);
/* Where the offending text ends. The column is the first one after it. */
PREADMIT_API unsigned preadmit_finding_end_line(const preadmit_finding *finding);
PREADMIT_API unsigned preadmit_finding_end_column(const preadmit_finding *finding);

/* Writing */

enum {
    PREADMIT_COLOR = 1,   /* for a terminal */
    PREADMIT_VERBOSE = 2, /* leave out nothing for brevity */
    PREADMIT_QUIET = 4,   /* only errors, warnings, lost data and what was skipped */
};

/* Where text goes, piece by piece. `write` returns false to give up. */
typedef struct {
    bool (*write)(void *context, const char *bytes, size_t length);
    void *context;
    unsigned style; /* of the flags above; only formats for people heed them */
} preadmit_sink;

/* Reports: "text", "json", "sarif", "markdown", "github", "gitlab", "baseline".
 * "objects" is YAML to apply, Secrets' values included. What stopped before admission also has
 * "clusters", "clusters-json" and "queries": see docs/library.md. */
PREADMIT_API bool preadmit_write(const preadmit_prediction *prediction, const char *format,
                                 const preadmit_sink *sink, preadmit_error **error);
/* The rule catalogue as "text", "json" or "markdown". */
PREADMIT_API bool preadmit_write_rules(const char *format, const preadmit_sink *sink,
                                       preadmit_error **error);
/* One rule with its reason, example and fix. */
PREADMIT_API bool preadmit_explain(const char *rule, const preadmit_sink *sink,
                                   preadmit_error **error);

/* The cache */

/* Downloads what the manifests name and the cache lacks, for the states that `options` choose, or
 * for each commit of the option "range" or "since". No other function uses the network. It goes on
 * after a download fails, and counts those in `failures`. Progress and a summary go to `sink`, as
 * text. */
PREADMIT_API bool preadmit_fetch(const preadmit_options *options, const preadmit_sink *sink,
                                 size_t *failures, preadmit_error **error);
/* Says where the cache is and what it holds, as text. */
PREADMIT_API bool preadmit_write_cache(const preadmit_sink *sink, preadmit_error **error);
PREADMIT_API bool preadmit_clear_cache(preadmit_error **error);

/* History */

/* `prediction` dies after the call. False ends the audit, which is no failure. */
typedef bool preadmit_visit(void *context, const preadmit_prediction *prediction);
typedef void preadmit_progress(void *context, size_t done, size_t total);

/* Visits each commit that changes a manifest, oldest first. `progress` may be NULL. */
PREADMIT_API bool preadmit_audit(const preadmit_options *options, preadmit_visit *visit,
                                 preadmit_progress *progress, void *context,
                                 preadmit_error **error);

/* One report of all the predictions of an audit, written as they come. */
typedef struct preadmit_timeline preadmit_timeline;

/* `format` is "text", "json" (JSON Lines) or "sarif". Keeps the sink's `context` until freed. */
PREADMIT_API preadmit_timeline *
preadmit_timeline_open(const char *format, const preadmit_sink *sink, preadmit_error **error);
/* Takes only what preadmit_audit gave. These two return false once the sink has given up. */
PREADMIT_API bool preadmit_timeline_add(preadmit_timeline *timeline,
                                        const preadmit_prediction *prediction);
/* Writes what comes after the last commit. */
PREADMIT_API bool preadmit_timeline_finish(preadmit_timeline *timeline);
PREADMIT_API void preadmit_timeline_free(preadmit_timeline *timeline);

#ifdef __cplusplus
}
#endif

#endif
