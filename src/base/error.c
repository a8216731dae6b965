#include "base/error.h"

#include "base/text.h"

bool fail(Error *error, const char *format, ...)
{
    if (error->message)
        return false;
    va_list arguments;
    va_start(arguments, format);
    error->message = text_vformat(error->arena, format, arguments);
    va_end(arguments);
    return false;
}
