/* A commit, as reports name it. */
#ifndef SOURCE_COMMIT_H
#define SOURCE_COMMIT_H

#include <stdint.h>

typedef struct {
    const char *id, *author, *date, *subject; /* the date as in RFC 3339 */
    int64_t time;
} Commit;

#endif
