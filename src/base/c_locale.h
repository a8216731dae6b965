/* strtod, printf, tolower and their kin follow the locale of the program that embeds the library:
 * in a German one 1.5 is no number, and in a Turkish one I is no capital i. So every public
 * function that parses or prints, and every thread, works between these two calls. */
#ifndef BASE_C_LOCALE_H
#define BASE_C_LOCALE_H

#include <locale.h>

/* Puts this thread alone in the C locale, and returns the locale that it had. */
locale_t c_locale_enter(void);
void c_locale_leave(locale_t previous);

#endif
