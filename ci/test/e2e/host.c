/* host check|audit|findings [OPTION=VALUE...]: embeds the library as an editor would, in the user's
 * locale. Prints the JSON report or the findings, or an error's code and message. */
#include <preadmit/preadmit.h>

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "not true: %s\n", what);
        abort();
    }
}

static void require_own_locale(void)
{
    require(uselocale((locale_t)0) == LC_GLOBAL_LOCALE, "the host runs in its own locale");
}

static bool print(void *context, const char *bytes, size_t length)
{
    (void)context;
    require_own_locale();
    return fwrite(bytes, 1, length, stdout) == length;
}

static bool add_commit(void *timeline, const preadmit_prediction *prediction)
{
    require_own_locale();
    return preadmit_timeline_add(timeline, prediction);
}

static void see_progress(void *context, size_t done, size_t total)
{
    (void)context, (void)done, (void)total;
    require_own_locale();
}

static void print_findings(const preadmit_prediction *prediction)
{
    const preadmit_finding *finding;
    for (size_t i = 0; (finding = preadmit_finding_at(prediction, i)); i++)
        printf("%s:%u:%u-%u:%u\n", preadmit_finding_file(finding), preadmit_finding_line(finding),
               preadmit_finding_column(finding), preadmit_finding_end_line(finding),
               preadmit_finding_end_column(finding));
}

static void run(const char *command, const preadmit_options *options, preadmit_error **error)
{
    const preadmit_sink sink = {.write = print};
    if (strcmp(command, "audit") == 0) {
        preadmit_timeline *timeline = preadmit_timeline_open("json", &sink, error);
        if (preadmit_audit(options, add_commit, see_progress, timeline, error))
            preadmit_timeline_finish(timeline);
        preadmit_timeline_free(timeline);
        return;
    }
    preadmit_prediction *prediction = preadmit_check(options, error);
    if (prediction && strcmp(command, "findings") == 0)
        print_findings(prediction);
    else if (prediction)
        preadmit_write(prediction, "json", &sink, error);
    preadmit_prediction_free(prediction);
}

int main(int count, char **arguments)
{
    require(count > 1, "a command is given");
    require(setlocale(LC_ALL, "") != NULL, "the locale exists");
    fprintf(stderr, "%.1f\n", 0.5);
    preadmit_error *error = NULL;
    preadmit_options *options = preadmit_options_new();
    for (int i = 2; !error && i < count; i++) {
        char *value = arguments[i] + strcspn(arguments[i], "=");
        require(*value == '=', "an option has a value");
        *value++ = '\0';
        preadmit_options_set(options, arguments[i], value, &error);
    }
    if (!error)
        run(arguments[1], options, &error);
    require_own_locale();
    if (error)
        printf("%d %s\n", (int)preadmit_error_code(error), preadmit_error_message(error));
    preadmit_error_free(error);
    preadmit_options_free(options);
    return 0;
}
