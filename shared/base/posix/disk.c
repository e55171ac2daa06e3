#include "base/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static DiskKind kind_of(mode_t mode)
{
    return S_ISREG(mode) ? DISK_FILE : S_ISDIR(mode) ? DISK_FOLDER : S_ISLNK(mode) ? DISK_LINK : DISK_OTHER;
}

DiskEntry disk_entry(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (DiskEntry){.kind = DISK_MISSING};
    // Nanoseconds since 1970 fill 64 bits in 2262, and a file may claim any date.
    const int64_t billion = 1000000000;
    int64_t seconds = status.st_mtim.tv_sec;
    bool fits = llabs(seconds) < INT64_MAX / billion;
    return (DiskEntry){.kind = kind_of(status.st_mode),
                       .size = status.st_size,
                       .modified_seconds = seconds,
                       .modified_ns = fits ? seconds * billion + status.st_mtim.tv_nsec : 0,
                       .device = status.st_dev,
                       .inode = status.st_ino};
}

DiskKind disk_kind_no_follow(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? kind_of(status.st_mode) : DISK_MISSING;
}

Path disk_real_path(const char *path)
{
    char resolved[PATH_MAX];
    return path_format("%s", realpath(path, resolved) ? resolved : "");
}

Path disk_link_target(const char *path)
{
    enum { LINK_LIMIT = 40 };
    Path target = path_format("%s", path);
    for (int followed = 0; followed < LINK_LIMIT; followed++) {
        char next[PATH_MAX] = "";
        if (readlink(target.text, next, sizeof next - 1) < 0)
            break;
        Path folder = disk_real_path(path_folder(target.text).text);
        if (strncmp(folder.text, "/proc/", strlen("/proc/")) == 0)
            break;
        target = next[0] == '/' ? path_format("%s", next) : path_format("%s/%s", folder.text, next);
    }
    return target;
}

Path disk_program_path(void)
{
    Path path = {{0}};
    return readlink("/proc/self/exe", path.text, sizeof path.text - 1) < 0 ? (Path){""} : path;
}

bool disk_make_folder(const char *path, bool owner_only)
{
    return mkdir(path, owner_only ? 0700 : 0777) == 0 || errno == EEXIST;
}

bool disk_folder_is_writable(const char *folder)
{
    return access(path_format("%s/.", folder).text, W_OK) == 0;
}

bool disk_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool disk_link(const char *from, const char *to)
{
    return link(from, to) == 0;
}

Path disk_temporary_path(const char *path)
{
    return path_format("%s.%ld.part", path, (long)getpid());
}

static FILE *stream_of(int descriptor)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (!file && descriptor >= 0)
        close(descriptor);
    return file;
}

FILE *disk_create_private(const char *path, Path *temporary)
{
    *temporary = path_format("%s.XXXXXX", path);
    return stream_of(mkstemp(temporary->text));
}

FILE *disk_create_like(const char *path, const char *original)
{
    struct stat status;
    bool exists = stat(original, &status) == 0;
    unlink(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor >= 0 && exists) {
        bool same_group = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                          fchown(descriptor, (uid_t)-1, status.st_gid) == 0;
        // Another group gets no more than everyone had. Some file systems have no modes, so failure is
        // ignored.
        mode_t mode = status.st_mode & 0777;
        fchmod(descriptor, same_group ? mode : (mode & 0707) | (mode & 07) << 3);
    }
    return stream_of(descriptor);
}

bool disk_sync(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

// Not alphasort, whose order depends on the locale.
static int by_name(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0)
        return errno == ENOENT || error_from_system(error, folder);
    bool goes_on = true;
    for (int index = 0; index < count; index++) {
        const char *name = entries[index]->d_name;
        if (goes_on && name[0] != '.')
            goes_on = visit(path_format("%s/%s", folder, name).text, name, context);
        free(entries[index]);
    }
    free((void *)entries);
    return true;
}

DiskFile disk_file_create(const char *path, bool replace)
{
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | (replace ? O_TRUNC : O_EXCL), 0666);
}

bool disk_file_write(DiskFile file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, (const char *)bytes + done, size - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool disk_file_close(DiskFile file)
{
    return close(file) == 0;
}
