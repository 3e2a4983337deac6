#pragma once

#include "counting/Count.h"

#include <QQmlEngine>
#include <QTimer>

#include <future>

namespace handlab {

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before and drops its
/// result, so a stale result never replaces a newer one.
class Background : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool cancelled READ cancelled NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)

public:
    Background();
    ~Background() override { drop(); }

    /// `work(Progress*)` must own all that it reads. `done(result)` runs on the GUI thread.
    template <class Work, class Done>
    void start(const Work& work, const Done& done)
    {
        m_last = [work, done](Progress* progress) -> Delivery {
            return [done, result = work(progress)] { done(result); };
        };
        retry();
    }
    /// As start, but here and now where the work is known to be `quick`.
    template <class Work, class Done>
    void run(bool quick, const Work& work, const Done& done)
    {
        if (!quick)
            return start(work, done);
        stop();
        done(work(nullptr));
    }
    /// Ends the work because its result is no longer wanted.
    void stop();

    /// Ends the work because the user does not want to wait. It can be tried again.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void retry();

    bool busy() const { return m_progress != nullptr; }
    bool cancelled() const { return m_cancelled; }
    double fraction() const { return busy() ? m_progress->fraction.load() : 0; }

signals:
    void changed();

private:
    using Delivery = std::function<void()>;
    void drop();
    void poll();

    std::function<Delivery(Progress*)> m_last;
    std::shared_ptr<Progress> m_progress;
    std::future<Delivery> m_running;
    std::vector<std::future<Delivery>> m_dropped; ///< Kept until they end: a future's destructor would wait.
    QTimer m_timer;
    bool m_cancelled = false;
};

} // namespace handlab
