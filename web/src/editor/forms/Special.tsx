import { useWords } from "../../locale";
import { useForm } from "./context";
import { Fields } from "./Fields";

export function Special() {
  const words = useWords();
  const { special, solo } = useForm().vocabulary.tables;
  return (
    <>
      <Fields at={["special"]} fields={special?.filter(({ key }) => key !== "needs_all")} />
      <h2>{words.say("editor-solo")}</h2>
      <Fields at={["solo"]} fields={solo} />
    </>
  );
}
