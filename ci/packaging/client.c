/* A small program on libpreadmit: prints the findings of the paths that it is given. */
#include <preadmit/preadmit.h>

#include <stdio.h>

int main(int count, char **arguments)
{
    preadmit_error *error = NULL;
    preadmit_options *options = preadmit_options_new();
    bool ready = preadmit_options_set(options, "all", "true", &error);
    for (int i = 1; ready && i < count; i++)
        ready = preadmit_options_set(options, "path", arguments[i], &error);
    preadmit_prediction *prediction = ready ? preadmit_check(options, &error) : NULL;
    preadmit_options_free(options);
    if (!prediction) {
        fprintf(stderr, "%s\n", preadmit_error_message(error));
        preadmit_error_free(error);
        return 2;
    }

    const preadmit_finding *finding;
    for (size_t i = 0; (finding = preadmit_finding_at(prediction, i)); i++)
        printf("%s:%u: %s [%s]\n", preadmit_finding_file(finding), preadmit_finding_line(finding),
               preadmit_finding_message(finding), preadmit_finding_rule(finding));
    bool passes = preadmit_prediction_passes(prediction);
    preadmit_prediction_free(prediction);
    return passes ? 0 : 1;
}
