/* Where a report goes. A file appears whole or not at all, whatever ends the program. */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "cli/cli.h"

typedef struct Destination Destination;

/* Once, before the first is opened. */
void destinations_guard(void);
/* Removes the files that were never committed. */
void destinations_discard(void);

/* Standard output for no `path`. Complains and gives NULL where it cannot be written. */
Destination *destination_open(const Invocation *call, const char *path);
Destination *destination_stderr(const Invocation *call);
const preadmit_sink *destination_sink(Destination *destination);
bool destination_write(Destination *destination, const char *text);
/* Puts a file in place. Complains and gives false where anything was not written. */
bool destination_commit(Destination *destination);

/* Concludes a call of the library that wrote there, and frees its `error`, which may be NULL. */
bool destination_conclude(Destination *destination, preadmit_error *error);
/* All of that, for the invocation's main output. */
Status deliver_text(const Invocation *call, const char *text);

#endif
