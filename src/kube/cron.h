/* A CronJob's schedule and time zone: formats, as in kube/name.h. */
#ifndef KUBE_CRON_H
#define KUBE_CRON_H

/* Five fields or a descriptor such as @daily, optionally after TZ= or CRON_TZ=. */
const char *cron_error(const char *text);
const char *time_zone_error(const char *text);

#endif
