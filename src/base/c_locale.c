#include "base/c_locale.h"

#include "base/arena.h"

locale_t c_locale_enter(void)
{
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!c_locale)
        out_of_memory();
    return uselocale(c_locale);
}

void c_locale_leave(locale_t previous)
{
    freelocale(uselocale(previous));
}
