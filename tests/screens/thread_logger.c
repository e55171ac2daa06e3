// For LD_PRELOAD: writes a line to stderr whenever a thread is started.
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument)
{
    int (*real_create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *) = NULL;
    void *address = dlsym(RTLD_NEXT, "pthread_create");
    memcpy(&real_create, &address, sizeof real_create);
    fputs("thread started\n", stderr);
    return real_create(thread, attributes, run, argument);
}
