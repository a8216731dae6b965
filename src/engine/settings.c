#include "engine/settings.h"

bool settings_name_version(const Settings *settings, const VersionOption *option)
{
    EACH (version, settings->versions)
        if (version.option == option)
            return true;
    return false;
}

int settings_asked_version(const Settings *settings, const VersionOption *option)
{
    int minor = option->unnamed ? option->unnamed : option->newest;
    EACH (version, settings->versions)
        if (version.option == option)
            minor = version.minor;
    return minor;
}

int settings_version(const Settings *settings, const VersionOption *option)
{
    int asked = settings_asked_version(settings, option);
    return asked < option->newest ? asked : option->newest;
}
