/* Checks a CronJob's schedule and time zone. Each returns NULL, or else what is wrong. */
#ifndef KUBE_CRON_H
#define KUBE_CRON_H

/* Five fields or a descriptor such as @daily, optionally after TZ= or CRON_TZ=. */
const char *cron_error(const char *text);
const char *time_zone_error(const char *text);

#endif
