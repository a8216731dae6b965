/* Calls every function of release 0.1.0, with every option and format. Run it in a repository. */
#include <preadmit/preadmit.h>

#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(*(array)))

static preadmit_error *error;
static size_t written;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "%s: %s\n", what, error ? preadmit_error_message(error) : "failed");
        exit(1);
    }
}

static bool count_bytes(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    *(size_t *)context += length;
    return true;
}

static const preadmit_sink sink = {count_bytes, &written,
                                   PREADMIT_COLOR | PREADMIT_VERBOSE | PREADMIT_QUIET};

static void require_output(bool succeeded, const char *what)
{
    require(succeeded && written, what);
    written = 0;
}

static void set_every_option(void)
{
    static const char *const values[][2] = {
        {"path", "a"},
        {"staged", "true"},
        {"head", "a"},
        {"base", "a"},
        {"old", "a"},
        {"live", "a"},
        {"context", "a"},
        {"all", "true"},
        {"cluster", "a"},
        {"namespace", "a"},
        {"exclude", "a"},
        {"helm", "false"},
        {"threads", "1"},
        {"complete", "true"},
        {"server-side", "true"},
        {"kube-version", "v1.22.1-eks"},
        {"kruise-version", "0.2"},
        {"nodes", "1"},
        {"as", "a"},
        {"as-group", "a"},
        {"config", "a"},
        {"baseline", "a"},
        {"no-baseline", "true"},
        {"fail-on", "never"},
        {"range", "a"},
        {"since", "3 weeks ago"},
    };
    preadmit_options *options = preadmit_options_new();
    for (size_t i = 0; i < COUNT_OF(values); i++)
        require(preadmit_options_set(options, values[i][0], values[i][1], &error), values[i][0]);
    require(!preadmit_options_set(options, "nodes", "many", &error) &&
                *preadmit_error_message(error),
            "a bad value is an error");
    preadmit_error_free(error);
    error = NULL;
    preadmit_options_free(options);
}

static void check(const preadmit_options *options)
{
    static const char *const formats[] = {"text",   "json",   "sarif",    "markdown",
                                          "github", "gitlab", "baseline", "objects"};
    preadmit_prediction *prediction = preadmit_check(options, &error);
    require(prediction && !preadmit_prediction_passes(prediction), "check");
    const preadmit_finding *finding;
    for (size_t i = 0; (finding = preadmit_finding_at(prediction, i)); i++) {
        require(*preadmit_finding_message(finding) && *preadmit_finding_fix(finding), "wording");
        if (preadmit_finding_level(finding) == PREADMIT_ERROR)
            printf("%s:%u:%u %s\n", preadmit_finding_file(finding), preadmit_finding_line(finding),
                   preadmit_finding_column(finding), preadmit_finding_rule(finding));
    }
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        require_output(preadmit_write(prediction, formats[i], &sink, &error), formats[i]);
    preadmit_prediction_free(prediction);
}

static void write_rendering(preadmit_prediction *rendering)
{
    static const char *const formats[] = {"objects", "clusters", "clusters-json", "queries"};
    require(rendering != NULL, "render");
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        require_output(preadmit_write(rendering, formats[i], &sink, &error), formats[i]);
    preadmit_prediction_free(rendering);
}

static bool add_commit(void *timeline, const preadmit_prediction *prediction)
{
    puts("commit");
    return preadmit_timeline_add(timeline, prediction);
}

static void see_progress(void *context, size_t done, size_t total)
{
    require(context && done <= total, "progress");
}

static void audit(const preadmit_options *options, const char *format)
{
    preadmit_timeline *timeline = preadmit_timeline_open(format, &sink, &error);
    require_output(timeline &&
                       preadmit_audit(options, add_commit, see_progress, timeline, &error) &&
                       preadmit_timeline_finish(timeline),
                   format);
    preadmit_timeline_free(timeline);
}

int main(void)
{
    require(*preadmit_version(), "version");
    printf("%d %d %d, %d %d %d\n", PREADMIT_NOTE, PREADMIT_WARNING, PREADMIT_ERROR, PREADMIT_COLOR,
           PREADMIT_VERBOSE, PREADMIT_QUIET);
    set_every_option();
    require_output(preadmit_write_rules("text", &sink, &error), "rules");
    require_output(preadmit_explain("api/unknown-field", &sink, &error), "explain");

    preadmit_options *options = preadmit_options_new();
    audit(options, "text");
    audit(options, "json");
    audit(options, "sarif");
    write_rendering(preadmit_render(options, &error));
    write_rendering(preadmit_discover(options, &error));
    require(preadmit_options_set(options, "head", "HEAD", &error), "head");
    check(options);
    preadmit_options_free(options);
    return 0;
}
