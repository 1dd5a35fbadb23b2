## senses
