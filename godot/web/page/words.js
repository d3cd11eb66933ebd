// What the page itself says, before the app has started or after it has stopped.

const ENGLISH = {
  name: "Xiangqi",
  loading: "Loading…",
  fetching: "Downloading the app. Next time it starts with no network.",
  starting: "Setting up the board…",
  unsupported: "This browser cannot run Xiangqi. Try a recent Chrome, Safari or Firefox.",
  notFetched: "The app could not be downloaded. Check your connection.",
  noStorage: "This browser does not let the page save games. Allow it to store data.",
  stopped: "The app has stopped. Your games are saved.",
  otherTab: "Xiangqi is open in another tab.",
  otherTabUnsaved: "The other tab could not save its changes. Back them up there first.",
  reload: "Reload",
  takeOver: "Use it here",
};

/** @typedef {keyof typeof ENGLISH} Phrase */

/** @type {Record<string, Record<Phrase, string>>} */
const TRANSLATIONS = {
  "zh-Hans": {
    name: "象棋",
    loading: "正在加载…",
    fetching: "正在下载应用。下次无需网络即可启动。",
    starting: "正在摆棋…",
    unsupported: "此浏览器无法运行象棋。请用新版 Chrome、Safari 或 Firefox。",
    notFetched: "应用下载失败。请检查网络。",
    noStorage: "浏览器不允许本页保存棋局。请允许它存储数据。",
    stopped: "应用已停止。你的棋局已保存。",
    otherTab: "象棋已在另一个标签页中打开。",
    otherTabUnsaved: "另一个标签页的改动未能保存。请先在那里备份。",
    reload: "重新加载",
    takeOver: "在这里使用",
  },
  "zh-Hant": {
    name: "象棋",
    loading: "正在載入…",
    fetching: "正在下載應用程式。下次不需網路即可啟動。",
    starting: "正在擺棋…",
    unsupported: "此瀏覽器無法執行象棋。請用新版 Chrome、Safari 或 Firefox。",
    notFetched: "應用程式下載失敗。請檢查網路。",
    noStorage: "瀏覽器不允許本頁儲存棋局。請允許它儲存資料。",
    stopped: "應用程式已停止。你的棋局已儲存。",
    otherTab: "象棋已在另一個分頁中開啟。",
    otherTabUnsaved: "另一個分頁的變更未能儲存。請先在那裡備份。",
    reload: "重新載入",
    takeOver: "在這裡使用",
  },
  vi: {
    name: "Cờ tướng",
    loading: "Đang tải…",
    fetching: "Đang tải ứng dụng. Lần sau có thể mở mà không cần mạng.",
    starting: "Đang bày bàn cờ…",
    unsupported: "Trình duyệt này không chạy được Cờ tướng. Hãy dùng Chrome, Safari hoặc Firefox.",
    notFetched: "Không tải được ứng dụng. Hãy kiểm tra kết nối.",
    noStorage: "Trình duyệt không cho trang này lưu ván cờ. Hãy cho phép lưu dữ liệu.",
    stopped: "Ứng dụng đã dừng. Các ván cờ của bạn đã được lưu.",
    otherTab: "Cờ tướng đang mở ở một thẻ khác.",
    otherTabUnsaved: "Thẻ kia chưa lưu được thay đổi. Hãy sao lưu ở đó trước.",
    reload: "Tải lại",
    takeOver: "Dùng ở đây",
  },
};

/** The first that fits the browser's language is used. */
const TAGS = { "zh-Hant": /^zh.*-(Hant|TW|HK|MO)/i, "zh-Hans": /^zh/i, vi: /^vi/i };

export const LANGUAGE = Object.entries(TAGS).find(([, tag]) => tag.test(navigator.language))?.[0];
export const WORDS = LANGUAGE ? TRANSLATIONS[LANGUAGE] : ENGLISH;
