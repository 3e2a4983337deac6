#include "qml/Background.h"

namespace handlab {
namespace {

template <class T>
bool isReady(const std::future<T>& future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

Background::Background()
{
    m_timer.setInterval(8);
    connect(&m_timer, &QTimer::timeout, this, &Background::poll);
}

void Background::drop()
{
    if (!busy())
        return;
    std::exchange(m_progress, nullptr)->cancelled = true;
    m_dropped.push_back(std::move(m_running));
}

void Background::stop()
{
    const bool wasActive = busy() || m_cancelled;
    drop();
    m_cancelled = false;
    m_last = nullptr;
    if (wasActive)
        emit changed();
}

void Background::cancel()
{
    m_cancelled = busy();
    drop();
    emit changed();
}

void Background::retry()
{
    if (!m_last)
        return;
    drop();
    m_cancelled = false;
    m_progress = std::make_shared<Progress>();
    m_running =
        std::async(std::launch::async, [job = m_last, progress = m_progress] { return job(progress.get()); });
    m_timer.start();
    emit changed();
}

void Background::poll()
{
    std::erase_if(m_dropped, isReady<Delivery>);
    if (busy() && isReady(m_running)) {
        m_progress = nullptr;
        m_running.get()();
    }
    if (!busy() && m_dropped.empty())
        m_timer.stop();
    emit changed();
}

} // namespace handlab
