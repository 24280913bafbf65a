#include "cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "checker/support/draft.hpp"

namespace advocate::cli {
namespace {

constexpr int secondsToWindUp = 5;

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupted{false};
std::atomic<int> interruptedBy{0};
std::atomic<int> secondsSinceInterrupt{0};

// Without `SA_RESTART`, so that a call which is waiting returns.
void setHandler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigfillset(&action.sa_mask);
  sigaction(signal, &action, nullptr);
}

void endBy(int signal) {
  abandonDrafts();
  setHandler(signal, SIG_DFL);
  raise(signal);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  _exit(128 + signal);  // A container's first process outlives its own signal.
}

// Each tick also ends a wait that began after the interrupt.
void onTick(int /*signal*/) {
  if (++secondsSinceInterrupt >= secondsToWindUp) endBy(interruptedBy);
  alarm(1);
}

void onInterrupt(int signal) {
  if (interrupted.exchange(true)) return;
  interruptedBy = signal;
  setHandler(SIGALRM, onTick);
  alarm(1);
}

}  // namespace

void handleSignals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) setHandler(signal, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) setHandler(signal, endBy);  // `nohup` is respected.
  }
}

Stop stopOnInterrupt() {
  for (const int signal : {SIGINT, SIGTERM}) setHandler(signal, onInterrupt);
  return Stop(interrupted);
}

}  // namespace advocate::cli
