// The browser client's files. They are read once, at the start, into a table; a request is only ever compared
// with its names, and never reaches the disk.
#pragma once

#include "base/files.h"
#include "base/paths.h"

enum { SITE_FILE_CAP = 512, SITE_BYTES_CAP = 128 << 20, SITE_DEPTH_CAP = 4 };

typedef struct {
    char name[256]; // from the site's top, with a slash first
    const char *type;
    bool immutable; // its name has its content's hash
    char etag[20];  // with its quotes
    Blob content;
} SiteFile;

typedef struct {
    int count;
    size_t bytes;
    SiteFile files[SITE_FILE_CAP];
} Site;

// Whether the browser client has been built or installed: in $PAPER_MATINEE_WEB, or else the shipped "web".
bool site_exists(void);
Site *site_load(Error *error);
// Takes NULL.
void site_destroy(Site *site);
// The file called `name` followed by `suffix`, or NULL.
const SiteFile *site_find(const Site *site, const char *name, const char *suffix);
