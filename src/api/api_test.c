/* What a program that embeds the library relies on, and the command line does not show. */
#include "base/test.h"
#include "preadmit/preadmit.h"

static preadmit_prediction *empty_prediction(const char *no_objects)
{
    preadmit_options *options = preadmit_options_new();
    ck_assert(preadmit_options_set(options, "no-objects", no_objects, NULL));
    ck_assert(preadmit_options_set(options, "path", "/dev/null", NULL));
    ck_assert(preadmit_options_set(options, "all", "true", NULL));
    preadmit_prediction *prediction = preadmit_check(options, NULL);
    preadmit_options_free(options);
    ck_assert_ptr_nonnull(prediction);
    return prediction;
}

static bool give_up(void *calls, const char *bytes, size_t length)
{
    (void)bytes;
    (void)length;
    ++*(int *)calls;
    return false;
}

TEST(refuses_an_unknown_option_with_or_without_an_error_to_fill)
{
    preadmit_options *options = preadmit_options_new();
    preadmit_error *error = NULL;
    ck_assert(!preadmit_options_set(options, "colour", "red", NULL));
    ck_assert(!preadmit_options_set(options, "colour", "red", &error));
    preadmit_options_free(options);
    ck_assert_str_eq(preadmit_error_message(error),
                     "--colour is no option of preadmit " PREADMIT_VERSION);
    preadmit_error_free(error);
}

static const struct {
    const char *format, *no_objects;
    int calls;
    preadmit_code code;
} failed_writes[] = {{"xml", "false", 0, PREADMIT_BAD_ARGUMENT},
                     {"clusters", "false", 0, PREADMIT_BAD_ARGUMENT},
                     {"objects", "true", 0, PREADMIT_BAD_ARGUMENT},
                     {"sarif", "true", 1, PREADMIT_CANNOT_WRITE},
                     {"sarif", "false", 1, PREADMIT_CANNOT_WRITE}};

TEST_EACH(fails_for_a_wrong_format_and_stops_once_the_sink_gives_up, failed_writes)
{
    preadmit_prediction *prediction = empty_prediction(failed_writes[_i].no_objects);
    preadmit_error *error = NULL;
    int calls = 0;
    ck_assert(!preadmit_write(prediction, failed_writes[_i].format,
                              &(preadmit_sink){give_up, &calls, 0}, &error));
    ck_assert_int_eq(calls, failed_writes[_i].calls);
    ck_assert_int_eq(preadmit_error_code(error), failed_writes[_i].code);
    preadmit_error_free(error);
    preadmit_prediction_free(prediction);
}

TEST(passes_with_no_findings)
{
    preadmit_prediction *prediction = empty_prediction("false");
    ck_assert(preadmit_prediction_passes(prediction));
    ck_assert_ptr_null(preadmit_finding_at(prediction, 0));
    preadmit_prediction_free(prediction);
}
