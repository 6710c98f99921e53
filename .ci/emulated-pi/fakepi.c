/* LD_PRELOAD stand-in for a Raspberry Pi's GPIO chips (v1 ABI), SPI0, SPI1 and a USB stick's axis range.
 * $FAKEPI_DIR holds:
 *   root     the folder given to qemu with -L, whose files the guest sees in place of the host's
 *   buttons  FIFO; "press 17\n" closes the switch on line 17, "release 17\n" opens it
 *   log      appended to; one line per request and per SPI transfer (with hex data)
 * Optional:
 *   FAKEPI_CHIP, FAKEPI_LABEL   number (0 to 9) and label of the header's chip; lower numbers are other chips
 *   FAKEPI_BUSY                 a line that another program holds
 *   FAKEPI_BUFSIZ               spidev's limit, default 4096
 *   FAKEPI_SPI_MODE             the mode that an earlier program has left
 *   FAKEPI_GPIO_ERRNO, FAKEPI_SPI_ERRNO   make open() fail: 2 = missing, 13 = not permitted */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/gpio.h>
#include <linux/input.h>
#include <linux/spi/spidev.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <time.h>
#include <unistd.h>

#define REAL(f) static __typeof__(f) *real; if (!real) real = dlsym(RTLD_NEXT, #f)
#define CHIP "/dev/gpiochip%1d%n"
#define CHIP_SYSFS "/sys/bus/gpio/devices/gpiochip%1d/dev%n"
#define SPIDEV "/dev/spidev%1d.0%n"
#define EVENTS "/dev/input/event%1d%n"
#define BUFSIZ_SYSFS "/sys/module/spidev/parameters/bufsiz"
enum { LINES = 58, FDS = 4096, KERNEL_EVENT_QUEUE = 16, GPIO_MAJOR = 254, BUSES = 2, STICK_MAX = 1023 };
enum { NOT_OURS, GPIO_CHIP, GPIO_LINE, SPI };

/* The number is that of a chip, a line or a bus. */
static struct { int kind, number; } fds[FDS];
static struct { int held, closed, wr; uint32_t flags; } lines[LINES];
static struct { int mode_set; uint32_t mode, hz; } buses[BUSES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static int fail(int e) { errno = e; return -1; }
static const char *env(const char *name, const char *dflt) { const char *v = getenv(name); return v ? v : dflt; }
static int env_number(const char *name, const char *dflt) { return atoi(env(name, dflt)); }
static int header_chip(void) { return env_number("FAKEPI_CHIP", "0"); }
/* The number in a path of the given form, or -1 if it has another form or is above the highest. */
static int number_in(const char *path, const char *form, int highest) {
    int number = -1, end = 0;
    sscanf(path, form, &number, &end);
    return end && !path[end] && number <= highest ? number : -1;
}
static int in_dir(const char *name, int flags) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", env("FAKEPI_DIR", "."), name);
    return openat(AT_FDCWD, path, flags | O_CLOEXEC, 0644);
}
static uint64_t now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000ull + t.tv_nsec;
}
static void note(const char *format, ...) {
    static int fd = -1;
    if (fd < 0) fd = in_dir("log", O_WRONLY | O_CREAT | O_APPEND);
    va_list a; va_start(a, format); vdprintf(fd, format, a); va_end(a);
}
/* A switch draws its line against the pull that the firmware asked for. With no pull, it always reads low. */
static int level(int n) {
    return !!(lines[n].flags & (lines[n].closed ? GPIOHANDLE_REQUEST_BIAS_PULL_DOWN : GPIOHANDLE_REQUEST_BIAS_PULL_UP));
}

static void *watch_buttons(void *unused) {
    FILE *in = fdopen(in_dir("buttons", O_RDWR), "r"); /* O_RDWR: no EOF between writers */
    char text[64], verb[16];
    unsigned n;
    /* A newer C library would wait for the lock at exit. */
    while (in && fgets_unlocked(text, sizeof text, in)) {
        if (sscanf(text, "%15s %u", verb, &n) != 2 || n >= LINES) continue;
        pthread_mutex_lock(&lock);
        int before = level(n), queued = 0;
        lines[n].closed = !strcmp(verb, "press");
        if (lines[n].held && level(n) != before) {
            struct gpioevent_data e = { now(), before ? GPIOEVENT_EVENT_FALLING_EDGE : GPIOEVENT_EVENT_RISING_EDGE };
            ioctl(lines[n].wr, FIONREAD, &queued);
            if (queued < KERNEL_EVENT_QUEUE * (int) sizeof e) (void) !write(lines[n].wr, &e, sizeof e);
        }
        pthread_mutex_unlock(&lock);
    }
    return unused;
}
static void start_watcher(void) { pthread_t t; pthread_create(&t, NULL, watch_buttons, NULL); }

static int device(int kind, int number, const char *errno_setting) {
    int e = env_number(errno_setting, "0");
    if (e) return fail(e);
    int fd = openat(AT_FDCWD, "/dev/null", O_RDWR | O_CLOEXEC);
    if (fd < 0 || fd >= FDS) return fail(EMFILE);
    fds[fd].kind = kind;
    fds[fd].number = number;
    return fd;
}
static int one_line(const char *text) {
    int p[2];
    if (pipe2(p, O_CLOEXEC)) return -1;
    dprintf(p[1], "%s\n", text);
    close(p[1]);
    return p[0];
}
/* Returns -2 for a path that is not faked. */
static int fake_open(const char *path) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    int n;
    if ((n = number_in(path, SPIDEV, BUSES - 1)) >= 0) return device(SPI, n, "FAKEPI_SPI_ERRNO");
    if ((n = number_in(path, CHIP, header_chip())) >= 0) {
        pthread_once(&once, start_watcher);
        return device(GPIO_CHIP, n, "FAKEPI_GPIO_ERRNO");
    }
    if ((n = number_in(path, CHIP_SYSFS, header_chip())) >= 0) {
        char numbers[32];
        snprintf(numbers, sizeof numbers, "%d:%d", GPIO_MAJOR, n);
        return one_line(numbers);
    }
    if (!strcmp(path, BUFSIZ_SYSFS)) return one_line(env("FAKEPI_BUFSIZ", "4096"));
    return -2;
}
#define OPEN(name) int name(const char *path, int flags, ...) { \
    REAL(name); va_list a; va_start(a, flags); int mode = va_arg(a, int); va_end(a); \
    int fd = fake_open(path); return fd != -2 ? fd : real(path, flags, mode); }
OPEN(open)
OPEN(open64)

#define STAT(name) int name(const char *path, struct stat *s) { \
    REAL(name); int n = number_in(path, CHIP, header_chip()); if (n < 0) return real(path, s); \
    *s = (struct stat) { .st_mode = S_IFCHR | 0660, .st_rdev = makedev(GPIO_MAJOR, n) }; return 0; }
STAT(stat)
STAT(lstat)

/* qemu looks under its root for open and stat, but not for access or statx. */
static const char *rooted(const char *path, char buffer[PATH_MAX]) {
    snprintf(buffer, PATH_MAX, "%s/root%s", env("FAKEPI_DIR", "."), path);
    return *path == '/' && !faccessat(AT_FDCWD, buffer, F_OK, 0) ? buffer : path;
}
int access(const char *path, int mode) {
    REAL(access);
    char buffer[PATH_MAX];
    return number_in(path, CHIP_SYSFS, header_chip()) >= 0 ? 0 : real(rooted(path, buffer), mode);
}
int statx(int folder, const char *path, int flags, unsigned mask, struct statx *s) {
    REAL(statx);
    char buffer[PATH_MAX];
    return real(folder, rooted(path, buffer), flags, mask, s);
}

/* An event device is a link to a terminal here, and no link on a Pi. */
char *realpath(const char *path, char *resolved) {
    REAL(realpath);
    if (number_in(path, EVENTS, 9) < 0) return real(path, resolved);
    return resolved ? strcpy(resolved, path) : strdup(path);
}

#ifdef __arm__
/* A kernel gives a 32-bit process offsets that fit, but qemu passes on the host's, which readdir refuses. */
struct dirent *readdir(DIR *folder) {
    static __thread struct dirent narrow;
    struct dirent64 *wide = readdir64(folder);
    if (!wide) return NULL;
    narrow = (struct dirent) { .d_ino = wide->d_ino, .d_reclen = sizeof narrow, .d_type = wide->d_type };
    strcpy(narrow.d_name, wide->d_name);
    return &narrow;
}
#endif

int scandir(const char *dir, struct dirent ***list, int (*keep)(const struct dirent *),
            int (*order)(const struct dirent **, const struct dirent **)) {
    REAL(scandir);
    if (strcmp(dir, "/dev")) return real(dir, list, keep, order);
    int count = header_chip() + 1;
    *list = malloc(count * sizeof **list);
    for (int n = 0; n < count; n++) {
        (*list)[n] = calloc(1, sizeof ***list);
        sprintf((*list)[n]->d_name, "gpiochip%d", n);
    }
    return count;
}

int close(int fd) {
    REAL(close);
    if (fd >= 0 && fd < FDS && fds[fd].kind) {
        pthread_mutex_lock(&lock);
        if (fds[fd].kind == GPIO_LINE) {
            lines[fds[fd].number].held = 0;
            real(lines[fds[fd].number].wr);
            note("gpio free line=%d\n", fds[fd].number);
        }
        fds[fd].kind = NOT_OURS;
        pthread_mutex_unlock(&lock);
    }
    return real(fd);
}

static int chip_ioctl(int chip, uint32_t request, void *arg) {
    if (request == GPIO_GET_CHIPINFO_IOCTL) {
        struct gpiochip_info *c = arg;
        *c = (struct gpiochip_info) { .lines = LINES };
        snprintf(c->name, sizeof c->name, "gpiochip%d", chip);
        snprintf(c->label, sizeof c->label, "%s",
                 chip == header_chip() ? env("FAKEPI_LABEL", "pinctrl-bcm2711") : "gpio-brcmstb");
        return 0;
    }
    if (request == GPIO_GET_LINEINFO_IOCTL) {
        struct gpioline_info *l = arg;
        uint32_t n = l->line_offset;
        if (n >= LINES) return fail(EINVAL);
        *l = (struct gpioline_info) { .line_offset = n, .flags = lines[n].held ? GPIOLINE_FLAG_KERNEL : 0 };
        snprintf(l->name, sizeof l->name, "GPIO%u", n);
        return 0;
    }
    if (request == GPIO_GET_LINEEVENT_IOCTL) {
        struct gpioevent_request *r = arg;
        uint32_t n = r->lineoffset;
        int p[2];
        if (n >= LINES) return fail(EINVAL);
        if (chip != header_chip() || lines[n].held || (int) n == env_number("FAKEPI_BUSY", "-1")) return fail(EBUSY);
        if (pipe2(p, O_CLOEXEC) || p[0] >= FDS) return fail(EMFILE);
        lines[n].held = 1; lines[n].flags = r->handleflags; lines[n].wr = p[1];
        fds[p[0]].kind = GPIO_LINE; fds[p[0]].number = n;
        r->fd = p[0];
        note("gpio request line=%u flags=0x%x\n", n, r->handleflags);
        return 0;
    }
    note("gpio unknown ioctl 0x%x\n", request);
    return fail(EINVAL);
}

static int spi_ioctl(int bus, uint32_t request, void *arg) {
    if (!buses[bus].mode_set) buses[bus].mode = env_number("FAKEPI_SPI_MODE", "0");
    buses[bus].mode_set = 1;
    switch (request) {
    case SPI_IOC_RD_MODE32: *(uint32_t *) arg = buses[bus].mode; return 0;
    case SPI_IOC_WR_MODE32: buses[bus].mode = *(uint32_t *) arg; return 0;
    case SPI_IOC_RD_MAX_SPEED_HZ: *(uint32_t *) arg = buses[bus].hz; return 0;
    case SPI_IOC_WR_MAX_SPEED_HZ: if (!*(uint32_t *) arg) return fail(EINVAL); buses[bus].hz = *(uint32_t *) arg; return 0;
    case SPI_IOC_RD_BITS_PER_WORD: *(uint8_t *) arg = 8; return 0;
    case SPI_IOC_WR_BITS_PER_WORD: return *(uint8_t *) arg == 8 ? 0 : fail(EINVAL);
    case SPI_IOC_RD_LSB_FIRST: *(uint8_t *) arg = 0; return 0;
    case SPI_IOC_WR_LSB_FIRST: return *(uint8_t *) arg ? fail(EINVAL) : 0;
    case SPI_IOC_MESSAGE(1): {
        struct spi_ioc_transfer *t = arg;
        if (t->len > (uint32_t) env_number("FAKEPI_BUFSIZ", "4096")) {
            note("spi refused len=%u EMSGSIZE\n", t->len);
            return fail(EMSGSIZE);
        }
        const uint8_t *tx = (const uint8_t *) (uintptr_t) t->tx_buf;
        char *hex = calloc(2 * t->len + 1, 1);
        for (uint32_t i = 0; tx && i < t->len; i++) {
            hex[2 * i] = "0123456789abcdef"[tx[i] >> 4];
            hex[2 * i + 1] = "0123456789abcdef"[tx[i] & 15];
        }
        note("spi bus=%d hz=%u mode=%u data=%s\n", bus,
             t->speed_hz ? t->speed_hz : buses[bus].hz, buses[bus].mode, hex);
        free(hex);
        if (t->rx_buf) memset((void *) (uintptr_t) t->rx_buf, 0, t->len);
        return t->len;
    }}
    note("spi unknown ioctl 0x%x\n", request);
    return fail(ENOTTY);
}

int ioctl(int fd, unsigned long wide_request, ...) {
    REAL(ioctl);
    va_list a; va_start(a, wide_request); void *arg = va_arg(a, void *); va_end(a);
    uint32_t request = wide_request; /* as the kernel does; Pi4J sign-extends it */
    if (request == EVIOCGABS(ABS_X) || request == EVIOCGABS(ABS_Y)) {
        *(struct input_absinfo *) arg = (struct input_absinfo) { .value = STICK_MAX / 2, .maximum = STICK_MAX };
        return 0;
    }
    if (fd < 0 || fd >= FDS || !fds[fd].kind) return real(fd, wide_request, arg);
    int result;
    pthread_mutex_lock(&lock);
    if (fds[fd].kind == SPI) result = spi_ioctl(fds[fd].number, request, arg);
    else if (fds[fd].kind == GPIO_CHIP) result = chip_ioctl(fds[fd].number, request, arg);
    else if (request == GPIOHANDLE_GET_LINE_VALUES_IOCTL) {
        *(struct gpiohandle_data *) arg = (struct gpiohandle_data) { { level(fds[fd].number) } };
        result = 0;
    } else result = fail(EINVAL);
    pthread_mutex_unlock(&lock);
    return result;
}
