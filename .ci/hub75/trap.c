// Logs every store that a process makes to one page, by protecting the page and stepping over each fault. x86-64 only.
// SIGUSR1 reads from $TRAP/order the page's address, and a store after which the storing thread waits for $TRAP/go.
// SIGURG makes the thread that gets it wait likewise, since stores can be trapped for only one thread at a time.
// The JVM passes on the faults that are not its own to the handler that it finds.
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

enum { PAGE = 4096, SINGLE_STEP = 0x100 };

static struct { char *page; uint32_t offset, value; } order;
static char order_path[4096], go_path[4096];
static int log_file;
static __thread __attribute__((tls_model("initial-exec"))) char *target;

static void hold(int number) {
    while (access(go_path, F_OK)) usleep(10000);
}

static void on_order(int number) {
    int file = open(order_path, O_RDONLY);
    if (read(file, &order, sizeof order) != sizeof order) abort();
    close(file);
    mprotect(order.page, PAGE, PROT_READ);
}

static void before_store(int number, siginfo_t *fault, void *context) {
    target = fault->si_addr;
    if (target < order.page || target >= order.page + PAGE) abort();
    mprotect(order.page, PAGE, PROT_READ | PROT_WRITE);
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] |= SINGLE_STEP;
}

static void after_store(int number, siginfo_t *step, void *context) {
    uint32_t store[] = {target - order.page, *(uint32_t *)target};
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~SINGLE_STEP;
    mprotect(order.page, PAGE, PROT_READ);
    if (write(log_file, store, sizeof store) != sizeof store) abort();
    if (store[0] == order.offset && store[1] == order.value) hold(number);
}

__attribute__((constructor)) static void install(void) {
    char log_path[4096];
    snprintf(order_path, sizeof order_path, "%s/order", getenv("TRAP"));
    snprintf(go_path, sizeof go_path, "%s/go", getenv("TRAP"));
    snprintf(log_path, sizeof log_path, "%s/stores", getenv("TRAP"));
    log_file = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_order, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGURG, &(struct sigaction){.sa_handler = hold, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = before_store, .sa_flags = SA_SIGINFO}, NULL);
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = after_store, .sa_flags = SA_SIGINFO}, NULL);
}
