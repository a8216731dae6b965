#include "expr/cel/library/library.h"

const CelLibrary cel_libraries[] = {
    {cel_operators, 0},
    {cel_conversions, 0},
    {cel_time_functions, 0},
    {cel_string_functions, 0},
    {cel_regex_functions, 0},
    {cel_list_functions, 0},
    {cel_url_functions, 0},
    {cel_authorizer_functions, 27},
    {cel_optional_functions, 28},
    {cel_quantity_functions, 28},
    {cel_string_format_functions, 29},
    {cel_set_functions, 29},
    {cel_network_functions, 30},
    {cel_format_functions, 31},
    {cel_semver_functions, 33},
    {cel_later_list_functions, 34},
    {cel_includes_functions, 37},
    {cel_later_string_functions, CEL_EVERYTHING},
    {cel_math_functions, CEL_EVERYTHING},
    {cel_base64_functions, CEL_EVERYTHING},
    {0},
};

bool cel_adds_library(int release)
{
    for (const CelLibrary *library = cel_libraries; library->functions; library++)
        if (library->since == release)
            return true;
    return false;
}
